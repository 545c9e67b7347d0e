// The main menu, and the menus under it that are simple lists.
#include "base/warnings.h"
#include "menu.h"
#include "records/filing.h"

#define ANY_SEAT (-1)

static struct row *add_menu(struct rows *rows, const struct menu *menu, const char *label,
                            const char *help)
{
    return rows_add(rows, (struct row){.help = help, .menu = menu}, "%s", translate(label));
}

static struct row *add_screen(struct rows *rows, const struct screen *screen, const char *label,
                              const char *help)
{
    return rows_add(rows, (struct row){.help = help, .screen = screen}, "%s", translate(label));
}

static void list_games(const struct service *service, struct rows *rows)
{
    ADD_SETTINGS(rows, service, SETTING_game_lives, SETTING_game_extra_life,
                 SETTING_game_difficulty);
    add_menu(rows, &offer_menu, TRANSLATABLE("Games on offer"),
             TRANSLATABLE("Choose the games and modes that players see."));
    ADD_SETTINGS(rows, service, SETTING_game_time_limit_minutes, SETTING_game_pause_limit_seconds,
                 SETTING_game_daily_challenge, SETTING_game_assists, SETTING_game_own_mazes);
}

static void list_screen(const struct service *service, struct rows *rows)
{
    rows_add_setting(rows, service, SETTING_display_rotation);
    for (enum setting_id id = SETTING_display_margin_left; id <= SETTING_display_margin_bottom;
         id++) {
        rows_add_setting(rows, service, id)->shows_border = true;
    }
    ADD_SETTINGS(rows, service, SETTING_display_calm, SETTING_display_rgb_range,
                 SETTING_display_cec);
    const struct machine_report *machine = service->machine;
    if (machine->video_modes.count > 0) {
        row_set_value(add_menu(rows, &video_menu, TRANSLATABLE("Video mode"),
                               TRANSLATABLE("The picture's size and rate.")),
                      "%d x %d, %.0f Hz", machine->width, machine->height, machine->refresh_hz);
    }
    if (machine->has_marquee) {
        rows_add_setting(rows, service, SETTING_display_marquee_rotation);
    }
    add_screen(rows, &bars_screen, TRANSLATABLE("Colour bars"),
               TRANSLATABLE("Check the colours, and that black is black."));
    add_screen(rows, &crosshatch_screen, TRANSLATABLE("Crosshatch"),
               TRANSLATABLE("Check that lines are straight and the border is in view."));
}

static void list_sound(const struct service *service, struct rows *rows)
{
    ADD_SETTINGS(rows, service, SETTING_sound_volume, SETTING_sound_attract);
    rows_add_setting(rows, service, SETTING_sound_device)->help =
        TRANSLATABLE("Where the sound comes out. Try another if you hear nothing.");
    add_screen(rows, &speaker_test_screen, TRANSLATABLE("Speaker test"),
               TRANSLATABLE("Plays a tone on the left, then on the right."));
}

static struct answer test_inputs(struct service *service, int unused)
{
    (void)unused;
    return input_test_open(service->teaching);
}

static struct answer map_controller(struct service *service, int seat)
{
    menu_go_back(service);
    return wizard_open(service->teaching, seat, true);
}

static struct answer calibrate(struct service *service, int unused)
{
    (void)unused;
    return calibration_open(service->teaching);
}

static void list_mapping(const struct service *service, struct rows *rows)
{
    (void)service;
    struct row row = {.help = TRANSLATABLE("A pad or a stick that is one player's alone."),
                      .argument = ANY_SEAT,
                      .act = map_controller};
    rows_add(rows, row, TRANSLATABLE("A whole controller"));
    row.help = TRANSLATABLE("For one encoder that serves several players.");
    for (row.argument = 0; row.argument < MAX_PLAYERS; row.argument++) {
        rows_add(rows, row, TRANSLATABLE("Player %d's side"), row.argument + 1);
    }
}

static void list_controls(const struct service *service, struct rows *rows)
{
    ADD_SETTINGS(rows, service, SETTING_input_sensitivity, SETTING_input_rumble);
    rows_add(rows,
             (struct row){.help = TRANSLATABLE("Shows every control as you press it."),
                          .act = test_inputs},
             TRANSLATABLE("Input test"));
    static const struct menu mapping_menu = {TRANSLATABLE("WHOSE CONTROLS?"), list_mapping};
    add_menu(rows, &mapping_menu, TRANSLATABLE("Map controls"),
             TRANSLATABLE("Teach the cabinet the buttons of a pad or a stick."));
    ADD_SETTINGS(rows, service, SETTING_input_players, SETTING_input_pointer_seats,
                 SETTING_input_start_lamps);
    rows_add(rows,
             (struct row){
                 .help = TRANSLATABLE("Hit the targets to correct a touch screen or a light gun."),
                 .act = calibrate},
             TRANSLATABLE("Calibrate touch or gun"));
}

static void list_cabinet(const struct service *service, struct rows *rows)
{
    struct row name = {
        .help =
            TRANSLATABLE("Backups carry this name. cabinet.name in the settings file changes it.")};
    row_set_value(rows_add(rows, name, TRANSLATABLE("Name")), "%s",
                  cabinet_name(service->archive->records.cabinet, service->settings).text);
    row_set_value(rows_add(rows, (struct row){0}, TRANSLATABLE("Version")), "%s",
                  service->machine->version ? service->machine->version : "");
    ADD_SETTINGS(rows, service, SETTING_cabinet_cocktail, SETTING_cabinet_dim_minutes);
    struct row *chord = rows_add_setting(rows, service, SETTING_cabinet_service_chord);
    if (service->settings->cabinet_service_chord) {
        chord->question = TRANSLATABLE("Then only the F2 key or a test switch opens this menu. If "
                                       "you have neither, choose No and set a PIN instead.");
    }
    add_menu(rows, &language_menu, TRANSLATABLE("Language"),
             TRANSLATABLE("The cabinet's language, and others that visitors may choose."));
    row_set_switch(add_menu(rows, &pin_menu, TRANSLATABLE("PIN"),
                            TRANSLATABLE("Keep the public out of this menu.")),
                   lock_is_set(&service->lock));
    add_menu(rows, &hours_menu, TRANSLATABLE("Opening hours"),
             TRANSLATABLE("Switch the screen and the sound off while you are closed."));
    rows_add_clock(rows, service);
}

static void list_timing(const struct service *service, struct rows *rows)
{
    add_screen(rows, &lag_screen, TRANSLATABLE("Where the lag is"),
               TRANSLATABLE("Each step from a press to the screen, and which to mend first."));
    ADD_SETTINGS(rows, service, SETTING_timing_late_input, SETTING_timing_overlay);
    add_screen(rows, &timing_screen, TRANSLATABLE("Timing figures"),
               TRANSLATABLE("Frame rate, missed frames and lag."));
}

enum reset { RESET_BOOKS, RESET_CREDITS, RESET_SCORES, RESET_SETTINGS, RESET_CONTROLLERS };

static struct answer reset(struct service *service, int what)
{
    struct archive *archive = service->archive;
    switch (what) {
    case RESET_BOOKS:
        archive->records.books.period = (struct counters){0};
        return answer(STAY);
    case RESET_CREDITS:
        books_clear_credits(&archive->records.books);
        return answer(STAY);
    case RESET_SCORES:
        archive_clear_scores(archive);
        return answer(STAY);
    case RESET_SETTINGS:
        settings_menu_forget(service->settings);
        return menu_settings_changed(service);
    default:
        archive->records.bindings.count = 0;
        archive_changed(archive, PART_CONTROLS);
        return (struct answer){.requests = CABINET_BINDINGS_CHANGED};
    }
}

static void list_resets(const struct service *service, struct rows *rows)
{
    (void)service;
    static const struct {
        const char *label, *help, *question;
    } resets[] = {
        [RESET_BOOKS] = {TRANSLATABLE("Reset the books"),
                         TRANSLATABLE("Sets the counts since the last reset to 0. All else stays."),
                         TRANSLATABLE("Set the counts since the last reset to 0?")},
        [RESET_CREDITS] = {TRANSLATABLE("Clear credits"),
                           TRANSLATABLE("Takes away the credits that have not been played."),
                           TRANSLATABLE("Take away all waiting credits?")},
        [RESET_SCORES] = {TRANSLATABLE("Clear high scores"),
                          TRANSLATABLE("Empties every table. The winners of contests stay."),
                          TRANSLATABLE("Delete all high scores and their replays?")},
        [RESET_SETTINGS] =
            {TRANSLATABLE("Reset settings"),
             TRANSLATABLE("Forgets this menu's changes, so the settings file applies again."),
             TRANSLATABLE("Forget every setting changed in this menu? The settings file then sets "
                          "the prices, and whether Start + Up opens this menu.")},
        [RESET_CONTROLLERS] =
            {TRANSLATABLE("Forget controllers"),
             TRANSLATABLE("Forgets every mapping and calibration, but not the coin switches."),
             TRANSLATABLE("Forget every mapping? A controller that needs its "
                          "mapping will stop working, even in this menu.")},
    };
    for (int i = 0; i < COUNT_OF(resets); i++) {
        rows_add(rows,
                 (struct row){.help = resets[i].help,
                              .argument = i,
                              .act = reset,
                              .question = resets[i].question},
                 "%s", translate(resets[i].label));
    }
}

static struct answer power_off(struct service *service, int unused)
{
    (void)service, (void)unused;
    return (struct answer){.requests = CABINET_POWER_OFF};
}

static void list_hardware(const struct service *service, struct rows *rows)
{
    (void)service;
    static const struct menu screen_menu = {TRANSLATABLE("SCREEN"), list_screen},
                             sound_menu = {TRANSLATABLE("SOUND"), list_sound},
                             controls_menu = {TRANSLATABLE("CONTROLS"), list_controls},
                             timing_menu = {TRANSLATABLE("TIMING"), list_timing};
    add_menu(rows, &screen_menu, TRANSLATABLE("Screen"),
             TRANSLATABLE("Rotation, margins and test pictures."));
    add_menu(rows, &sound_menu, TRANSLATABLE("Sound"),
             TRANSLATABLE("Volume, the device and a speaker test."));
    add_menu(rows, &controls_menu, TRANSLATABLE("Controls"),
             TRANSLATABLE("Test the controls, or map new ones."));
    add_menu(rows, &timing_menu, TRANSLATABLE("Timing"), TRANSLATABLE("Lag and frame rate."));
}

static void list_upkeep(const struct service *service, struct rows *rows)
{
    static const struct menu resets_menu = {TRANSLATABLE("RESETS"), list_resets};
    if (service->machine->errands) {
        add_menu(rows, &stick_menu, TRANSLATABLE("USB stick"),
                 TRANSLATABLE("Bring in photos and games, update, or save a report."));
        add_menu(rows, &backup_menu, TRANSLATABLE("Backup"),
                 TRANSLATABLE("Copy the scores and the books to a USB stick, or bring them back."));
    }
    add_menu(rows, &resets_menu, TRANSLATABLE("Resets"),
             TRANSLATABLE("Clear the books, credits, scores, settings or mappings."));
}

static void list_main(const struct service *service, struct rows *rows)
{
    static const struct menu games_menu = {TRANSLATABLE("GAMES"), list_games},
                             hardware_menu = {TRANSLATABLE("HARDWARE"), list_hardware},
                             cabinet_menu = {TRANSLATABLE("CABINET"), list_cabinet},
                             upkeep_menu = {TRANSLATABLE("UPKEEP"), list_upkeep};
    add_screen(rows, &books_screen, TRANSLATABLE("Books"),
               TRANSLATABLE("The takings by day and by game, and the totals."));
    add_menu(rows, &contests_menu, TRANSLATABLE("Contests"),
             TRANSLATABLE("Set a contest with a prize, and see who has won."));
    add_menu(rows, &scores_menu, TRANSLATABLE("High scores"),
             TRANSLATABLE("Clear a table, delete one score, or change its initials."));
    struct row *pricing = add_menu(rows, &pricing_menu, TRANSLATABLE("Pricing"),
                                   TRANSLATABLE("Free play, or what a game costs."));
    if (coin_switches_need_confirming(service->teaching)) {
        pricing->is_alarming = true;
        pricing->help = TRANSLATABLE("Choose Coin switches here, so that only real coins pay.");
    }
    add_menu(rows, &games_menu, TRANSLATABLE("Games"),
             TRANSLATABLE("Difficulty, time limits and the games on offer."));
    add_menu(rows, &hardware_menu, TRANSLATABLE("Hardware"),
             TRANSLATABLE("The screen, the sound, the controls and their timing."));
    add_menu(rows, &cabinet_menu, TRANSLATABLE("Cabinet"),
             TRANSLATABLE("Language, PIN, opening hours and the clock."));
    struct row *warnings =
        add_screen(rows, &warnings_screen, TRANSLATABLE("Warnings"),
                   TRANSLATABLE("What is wrong with the settings, your files or the disk."));
    warnings->is_alarming = warnings_count(NULL) > 0;
    if (warnings->is_alarming) {
        row_set_value(warnings, "%d", warnings_count(NULL));
    }
    add_menu(rows, &upkeep_menu, TRANSLATABLE("Upkeep"),
             TRANSLATABLE("USB stick, backup and resets."));
    rows_add(rows,
             (struct row){.help = TRANSLATABLE("Saves everything and shuts the machine down."),
                          .act = power_off,
                          .question = TRANSLATABLE("Switch the cabinet off?")},
             TRANSLATABLE("Power off"));
}

const struct menu main_menu = {TRANSLATABLE("SERVICE"), list_main};
