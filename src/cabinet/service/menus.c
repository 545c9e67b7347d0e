// What is in the service menu, and what its rows do.
#include "service.h"

#include <string.h>

static struct answer settings_changed(struct service *service)
{
    archive_changed(service->archive, DOCUMENT_MENU);
    return (struct answer){.requests = CABINET_SETTINGS_CHANGED};
}

// The values worth offering for a text setting. Returns the count.
static int text_choices(const struct service *service, enum setting_id id, const char **choices)
{
    const struct machine_report *machine = service->machine;
    int count = 0;
    choices[count++] = setting_describe(id)->default_value;
    if (id == SETTING_game_offer) {
        for (int game = 0;
             game < service->lineup->count &&
             service->lineup->offers[game].mode == service->lineup->offers[game].game->modes[0];
             game++) {
            choices[count++] = service->lineup->offers[game].game->id;
        }
    } else if (id == SETTING_sound_device) {
        for (int device = 0; device < machine->sound_device_count; device++) {
            choices[count++] = machine->sound_devices[device];
        }
        choices[count++] = "off";
    }
    return count;
}

static void step_text(struct service *service, enum setting_id id, int direction)
{
    const char *choices[MAX_REPORTED + MAX_GAMES + 2];
    int count = text_choices(service, id, choices);
    char value[SETTING_TEXT_SIZE];
    settings_format(service->settings, id, value);
    int place = count - 1;
    while (place > 0 && strcmp(choices[place], value) != 0) {
        place--;
    }
    struct error ignored;
    settings_menu_choose(service->settings, id, choices[wrap_int(place + direction, count)],
                         &ignored);
}

struct answer menu_change_setting(struct service *service, enum setting_id id, int direction)
{
    if (setting_describe(id)->kind == SETTING_TEXT) {
        step_text(service, id, direction);
    } else {
        settings_menu_step(service->settings, id, direction);
    }
    return settings_changed(service);
}

static struct answer test_inputs(struct service *service)
{
    return input_test_open(service->teaching);
}

static struct answer map_any_seat(struct service *service)
{
    return wizard_open(service->teaching, -1, true);
}

static struct answer map_player_1(struct service *service)
{
    return wizard_open(service->teaching, 0, true);
}

static struct answer map_player_2(struct service *service)
{
    return wizard_open(service->teaching, 1, true);
}

static struct answer reset_period(struct service *service)
{
    service->archive->books.period = (struct ledger){0};
    archive_changed(service->archive, DOCUMENT_BOOKS);
    return answer(STAY);
}

static struct answer reset_credits(struct service *service)
{
    service->archive->books.credits = service->archive->books.part_coins = 0;
    archive_changed(service->archive, DOCUMENT_BOOKS);
    return answer(STAY);
}

static struct answer reset_scores(struct service *service)
{
    archive_clear_scores(service->archive);
    return answer(STAY);
}

static struct answer reset_settings(struct service *service)
{
    settings_menu_forget(service->settings);
    return settings_changed(service);
}

static struct answer reset_bindings(struct service *service)
{
    service->archive->bindings.count = 0;
    archive_changed(service->archive, DOCUMENT_BINDINGS);
    return (struct answer){.requests = CABINET_BINDINGS_CHANGED};
}

static struct answer power_off(struct service *service)
{
    (void)service;
    return (struct answer){.requests = CABINET_POWER_OFF};
}

static const struct row screen_rows[] = {
    {"Colour bars", "Check colours, black level and the RGB range.", .screen = &bars_screen},
    {"Crosshatch", "Check geometry, and that the margins keep the border in view.",
     .screen = &crosshatch_screen},
};

static const struct row sound_rows[] = {
    {"Speaker test", "Plays a tone on the left, then on the right.",
     .screen = &speaker_test_screen},
};

static const struct row control_rows[] = {
    {"Input test", "Shows every control as it is pressed.", .act = test_inputs},
    {"Map a controller", "Teach the cabinet a pad or stick, for whichever seat it takes.",
     .act = map_any_seat},
    {"Map player 1's side", "For one encoder that serves both players.", .act = map_player_1},
    {"Map player 2's side", "For one encoder that serves both players.", .act = map_player_2},
};

static const struct row timing_rows[] = {
    {"Timing figures", "Frame rate, missed frames and latency.", .screen = &timing_screen},
};

static const struct row reset_rows[] = {
    {"Reset the books", "Starts a new period. The lifetime totals stay.", .act = reset_period,
     .question = "Start a new period in the books?"},
    {"Clear credits", "Takes away the credits and part credits that are waiting.",
     .act = reset_credits, .question = "Take away all waiting credits?"},
    {"Clear high scores", "Empties every table, and deletes the replays.", .act = reset_scores,
     .question = "Delete all high scores and their replays?"},
    {"Reset settings", "Forgets this menu's changes, so the settings file applies again.",
     .act = reset_settings, .question = "Forget every setting changed in this menu?"},
    {"Forget controllers", "Forgets every mapping made in this menu.", .act = reset_bindings,
     .question = "Forget every controller mapping?"},
};

#define ROWS(rows) rows, COUNT_OF(rows)

static const struct menu pricing_menu = {"PRICING", "coins"};
static const struct menu games_menu = {"GAMES", "game"};
static const struct menu screen_menu = {"SCREEN", "display", ROWS(screen_rows)};
static const struct menu sound_menu = {"SOUND", "sound", ROWS(sound_rows)};
static const struct menu controls_menu = {"CONTROLS", "input", ROWS(control_rows)};
static const struct menu cabinet_menu = {"CABINET", "cabinet"};
static const struct menu timing_menu = {"TIMING", "timing", ROWS(timing_rows)};
static const struct menu resets_menu = {"RESETS", NULL, ROWS(reset_rows)};

static const struct row main_rows[] = {
    {"Pricing", "Free play, or what a game costs.", .menu = &pricing_menu},
    {"Games", "Lives, difficulty and the games on offer.", .menu = &games_menu},
    {"Screen", "Rotation, margins and test patterns.", .menu = &screen_menu},
    {"Sound", "Volume, the device and a speaker test.", .menu = &sound_menu},
    {"Controls", "Test the controls, or map new ones.", .menu = &controls_menu},
    {"Cabinet", "Cocktail table, dimming and the way into this menu.", .menu = &cabinet_menu},
    {"Timing", "Latency and frame rate.", .menu = &timing_menu},
    {"Books", "Coins, plays and hours.", .screen = &books_screen},
    {"Warnings", "What is wrong with settings, files or the disk.", .screen = &warnings_screen},
    {"Resets", "Books, credits, scores, settings and mappings.", .menu = &resets_menu},
    {"Power off", "Saves everything and shuts the machine down.", .act = power_off,
     .question = "Switch the cabinet off?"},
};

const struct menu main_menu = {"SERVICE", NULL, ROWS(main_rows)};

int menu_rows(const struct menu *menu, struct row rows[MAX_ROWS])
{
    int count = 0;
    for (enum setting_id id = 0; menu->section && id < SETTING_COUNT; id++) {
        const struct setting *setting = setting_describe(id);
        if (setting->label && strcmp(setting->section, menu->section) == 0) {
            rows[count++] = (struct row){setting->label, setting->help, setting, id};
        }
    }
    for (int i = 0; i < menu->row_count; i++) {
        rows[count++] = menu->rows[i];
    }
    rows[count++] = (struct row){menu == &main_menu ? "Exit" : "Back",
                                 "Changes are saved as they are made.", .act = service_back};
    return count;
}
