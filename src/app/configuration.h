// The settings as the running cabinet and the commands use them.
#pragma once

#include "commands.h"

// For the running cabinet, which then adds what its state folder holds. Mistakes become warnings.
// Without --kiosk they are also an error.
bool configuration_start(struct configuration *configuration, const struct options *options,
                         struct error *error);
// Reads the settings file again.
void configuration_reload(struct configuration *configuration, const struct options *options);
// Call whenever the settings in effect may have changed.
void configuration_update_warnings(const struct configuration *configuration);

// For a command: names each mistake, and what is used in its place, on standard error. Returns
// whether there were any.
bool configuration_print_mistakes(const struct configuration *configuration);
