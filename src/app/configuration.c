#include "commands.h"

#include <flipcade/cabinet/cabinet.h>
#include <flipcade/platform/storage.h>
#include <string.h>

void path_beside_settings(char path[PATH_MAX], const struct options *options, const char *name)
{
    int folder_length = (int)(basename(options->config) - options->config);
    snprintf(path, PATH_MAX, "%.*s%s", folder_length, options->config, name);
}

void configuration_load_unsaved(struct configuration *configuration, const struct options *options)
{
    struct settings *settings = &configuration->settings;
    settings_init(settings);
    settings->check_text = check_text_setting;
    settings_read_file(settings, options->config, options->config_given);
    for (int i = 0; i < options->override_count; i++) {
        settings_override(settings, options->overrides[i], &(struct error){0}); // Vetted already.
    }
    configuration->binding_count = 0;
    path_beside_settings(configuration->mappings_path, options, "gamecontrollerdb.txt");
}

void configuration_load(struct configuration *configuration, const struct options *options)
{
    configuration_load_unsaved(configuration, options);
    struct store *store = storage_open_read_only(options->state_dir);
    configuration->binding_count =
        cabinet_read_saved_setup(store, &configuration->settings, configuration->bindings);
    storage_close(store);
}

struct display_options configured_display(const struct configuration *configuration,
                                          const struct options *options)
{
    const struct settings *settings = &configuration->settings;
    return (struct display_options){
        .target = options->display,
        .connector = settings->display_connector,
        .mode = settings->display_mode,
        .modeline = settings->display_modeline,
        .pixel_aspect = settings->display_pixel_aspect,
        .rgb_range = settings->display_rgb_range,
        .wait = options->kiosk,
    };
}

struct input_options configured_input(const struct configuration *configuration)
{
    const struct settings *settings = &configuration->settings;
    return (struct input_options){
        .ports = {settings->input_player1_port, settings->input_player2_port},
        .bindings = configuration->bindings,
        .binding_count = configuration->binding_count,
        .mappings_path = configuration->mappings_path,
    };
}
