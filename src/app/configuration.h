// The settings as the running cabinet and the commands use them.
#pragma once

#include "games.h"
#include "ledger/bindings.h"
#include "platform/display/display.h"
#include "platform/input/input.h"
#include "platform/input/pins/wiring.h"
#include "settings/settings.h"

// What a command that only looks on needs in order to see things as the cabinet would.
struct configuration {
    struct settings settings;
    struct bindings bindings;
    char mappings_path[PATH_MAX];
};

// Reads the settings file, what the service menu saved, and --set.
void configuration_load(struct configuration *configuration, const struct options *options);
// The same without what the menu saved, which a running cabinet adds itself.
void configuration_load_unsaved(struct configuration *configuration, const struct options *options);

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

// These point into their arguments.
struct display_options configured_display(const struct configuration *configuration,
                                          const struct options *options);
struct input_options configured_input(const struct configuration *configuration);
// Fails if two players have the same pin. The pins before that one are kept.
bool configured_wiring(const struct settings *settings, struct wiring *wiring, struct error *error);
