// Gathers the settings from their sources, says what is wrong with them, and turns them into the
// options of the display and the controls. The cabinet and the commands that only look on share
// this, so they tell the same story.
#include "configuration.h"

#include "base/log.h"
#include "base/warnings.h"
#include "cabinet/cabinet.h"
#include "cabinet/coins.h"
#include "setting_checks.h"
#include "settings/time_zones.h"
#include "stored.h"

#include <string.h>

#define MISTAKES_TOPIC "settings"
#define INITIALS_TOPIC "refused initials"
#define MESSAGE_TOPIC "message file"
#define PRICE_TOPIC "price"
#define FALLBACK_TOPIC "settings in use"

static void read_files(struct settings *settings, const struct options *options)
{
    settings_read_file(settings, options->config, options->config_given);

    char path[PATH_MAX];
    path_beside_settings(path, options, "refused-initials.txt");
    struct error error;
    warnings_set(INITIALS_TOPIC,
                 settings_read_initials_file(settings, path, &error) ? NULL : error.text);
    path_beside_settings(path, options, "message.txt");
    warnings_set(MESSAGE_TOPIC,
                 settings_read_message_file(settings, path, &error) ? NULL : error.text);
}

void configuration_load_unsaved(struct configuration *configuration, const struct options *options)
{
    struct settings *settings = &configuration->settings;
    settings_init(settings);
    settings->check_text = check_text_setting;
    games_list(options, &(struct error){0}); // game.offer names them.
    read_files(settings, options);
    for (int i = 0; i < options->override_count; i++) {
        settings_override(settings, options->overrides[i], &(struct error){0}); // Vetted already.
    }
    configuration->bindings = (struct bindings){0};
    path_beside_settings(configuration->mappings_path, options, "gamecontrollerdb.txt");
}

void configuration_load(struct configuration *configuration, const struct options *options)
{
    configuration_load_unsaved(configuration, options);
    struct options found = *options;
    find_cabinet(&found, &(struct error){0});
    struct stored *stored = stored_open(&found);
    const struct records *records = &stored->records;
    struct settings *settings = &configuration->settings;
    settings_last_good_import(settings, records->last_good, strlen(records->last_good));
    settings_menu_import(settings, records->menu, strlen(records->menu));
    configuration->bindings = records->bindings;
    if (records->bindings.coin_switches.state == COINS_INHERITED) {
        settings_change_default(settings, SETTING_coins_from_pads, "on");
    }
    stored_close(stored);
    time_zone_use(settings->cabinet_time_zone);
}

static void warn_of_mistakes(const struct settings *settings)
{
    warnings_clear(MISTAKES_TOPIC);
    for (int i = 0; i < settings->warning_count; i++) {
        warnings_add(MISTAKES_TOPIC, "%s", settings->warnings[i].text);
    }
}

bool configuration_start(struct configuration *configuration, const struct options *options,
                         struct error *error)
{
    configuration_load_unsaved(configuration, options);
    warn_of_mistakes(&configuration->settings);
    return configuration->settings.mistake_count == 0 || options->kiosk ||
           fail(error, "mend the settings, or start with --kiosk to use the last good ones");
}

void configuration_reload(struct configuration *configuration, const struct options *options)
{
    read_files(&configuration->settings, options);
    warn_of_mistakes(&configuration->settings);
}

// Says what stands in for the settings that have mistakes. False if there are no mistakes.
static bool describe_fallback(const struct settings *settings, struct error *description)
{
    char names[256] = "";
    for (enum setting_id id = 0; id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        size_t used = strlen(names);
        if (settings_origin(settings, id) == ORIGIN_LAST_GOOD) {
            snprintf(names + used, sizeof names - used, "%s%s.%s", used > 0 ? ", " : "",
                     setting->section, setting->key);
        }
    }
    fail(description, "until the settings file is mended, %s%s%s",
         settings_must_keep_mode(settings) ? "the screen keeps the mode that it has, and " : "",
         names[0] ? "the last good values are used for " : "defaults replace what was not read",
         names);
    return settings->mistake_count > 0;
}

// Settings that are each valid, but have no effect together. NULL if there are none.
static const char *unused_price(const struct settings *settings)
{
    int coin_values = settings->coins_slot1_value + settings->coins_slot2_value +
                      settings->coins_slot3_value + settings->coins_slot4_value;
    if (settings->coins_price > 0 && coin_values == 0) {
        return "coins.price is not used, since no coin slot has a value";
    }
    if (settings->coins_bonus_price > 0 &&
        settings->coins_bonus_plays * settings->coins_price <= settings->coins_bonus_price) {
        return "coins.bonus_price is not used, since the bonus plays cost no more at coins.price";
    }
    return NULL;
}

void configuration_update_warnings(const struct configuration *configuration)
{
    warnings_set(PRICE_TOPIC, unused_price(&configuration->settings));
    struct error clash;
    warnings_set("pins", configured_wiring(&configuration->settings, &(struct wiring){0}, &clash)
                             ? NULL
                             : clash.text);
    struct error fallback;
    warnings_set(FALLBACK_TOPIC,
                 describe_fallback(&configuration->settings, &fallback) ? fallback.text : NULL);
}

bool configuration_print_mistakes(const struct configuration *configuration)
{
    const struct settings *settings = &configuration->settings;
    for (int i = 0; i < settings->warning_count; i++) {
        log_error("%s", settings->warnings[i].text);
    }
    configuration_update_warnings(configuration);
    return settings->mistake_count > 0;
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
        .marquee = settings->display_marquee,
        .rgb_range = settings->display_rgb_range,
        .keep_mode = settings_must_keep_mode(settings),
        .wait = options->kiosk,
    };
}

struct input_options configured_input(const struct configuration *configuration)
{
    const struct settings *settings = &configuration->settings;
    // The pins are a keyboard too.
    int players_on_pins = *settings->pins_player4   ? 4
                          : *settings->pins_player3 ? 3
                          : *settings->pins_player2 ? 2
                                                    : 1;
    return (struct input_options){
        .ports = {settings->input_player1_port, settings->input_player2_port,
                  settings->input_player3_port, settings->input_player4_port},
        .keyboard_players = max_int(settings->input_players, players_on_pins),
        .pointers_take_seats = settings->input_pointer_seats,
        .pad_coins = pad_coins_allowed(settings, configuration->bindings.coin_switches.state),
        .coin_switches = configuration->bindings.coin_switches,
        .start_lamps = settings->input_start_lamps,
        .lockout_led = settings->coins_lockout_led,
        .bindings = configuration->bindings.items,
        .binding_count = configuration->bindings.count,
        .mappings_path = configuration->mappings_path,
    };
}

bool configured_wiring(const struct settings *settings, struct wiring *wiring, struct error *error)
{
    const char *const lists[MAX_PLAYERS] = {settings->pins_player1, settings->pins_player2,
                                            settings->pins_player3, settings->pins_player4};
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (!wiring_add(wiring, player, lists[player], error)) {
            return fail(error, "pins.player%d: %s", player + 1, error->text);
        }
    }
    return true;
}
