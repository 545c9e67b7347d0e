// `flipcade check-config`.
#include "app/configuration.h"
#include "app/resources.h"
#include "base/log.h"
#include "commands.h"

#include <stdlib.h>

int command_check_config(const struct options *options)
{
    if (options->sample) {
        settings_print_sample(stdout);
        return EXIT_SUCCESS;
    }
    struct options checked = *options;
    if (options->file) {
        checked.config = options->file;
        checked.config_given = true;
    }
    struct configuration configuration;
    configuration_load(&configuration, &checked);

    // Faults in the owner's other files are warnings, and leave the exit status alone.
    input_check_mappings(configuration.mappings_path);
    struct error error;
    if (!resources_check(&checked, &configuration.settings, &error)) {
        log_warning("%s", error.text);
    }
    if (configuration_print_mistakes(&configuration)) {
        return EXIT_FAILURE;
    }
    settings_print(&configuration.settings, stdout);
    return EXIT_SUCCESS;
}
