#include "commands.h"

#include <stdlib.h>

int command_displays(const struct options *options)
{
    struct configuration configuration;
    configuration_load(&configuration, options);
    struct display_options display = configured_display(&configuration, options);
    return display_explain(&display, stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
