// `flipcade pins`, which flipcade-pins.service runs beside the cabinet.
#include "platform/input/pins/pins.h"
#include "app/configuration.h"
#include "base/log.h"
#include "commands.h"

#include <stdlib.h>

int command_pins(const struct options *options)
{
    static struct configuration configuration;
    configuration_load(&configuration, options);
    const struct settings *settings = &configuration.settings;
    struct wiring wiring = {0};
    struct error error;
    if (!configured_wiring(settings, &wiring, &error)) {
        log_warning("%s", error.text);
    }
    if (wiring.count == 0) {
        return EXIT_SUCCESS;
    }
    pins_serve(settings->pins_chip, &wiring, &error);
    log_error("%s", error.text);
    return EXIT_FAILURE;
}
