// `flipcade displays`: lists cards, monitors and modes, and says which would be used.
#include "app/configuration.h"
#include "commands.h"

#include <stdlib.h>

int command_displays(const struct options *options)
{
    struct configuration configuration;
    configuration_load(&configuration, options);
    configuration_print_mistakes(&configuration);
    struct display_options display = configured_display(&configuration, options);
    return display_explain(&display, stdout) ? EXIT_SUCCESS : EXIT_FAILURE;
}
