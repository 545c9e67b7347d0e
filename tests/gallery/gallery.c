// Takes a cabinet through every screen by its ordinary controls, and saves a picture of each.
//
//     gallery WIDTHxHEIGHT FOLDER
#include "cabinet/state.h"
#include "driver.h"
#include "real_games.h"

#include <flipcade/base/log.h>
#include <flipcade/gfx/renderer.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#define PAD "0079:0006 Generic USB Joystick"

static struct driver *driver;
static struct renderer *renderer;
static struct viewport viewport;
static const char *folder;

static void require(bool condition, const char *what)
{
    if (!condition) {
        log_error("gallery: %s (on screen: %s)", what, cabinet_screen_name(driver->cabinet));
        exit(EXIT_FAILURE);
    }
}

static void require_readable(const struct scene_layer *layer)
{
    for (const struct scene_item *item = layer->items; item < layer->items + layer->count; item++) {
        require(item->kind != ITEM_TEXT || item->label.size > 8.95F, "text is too small to read");
    }
}

// Waits for the screen, lets it run for a while, and saves it as NAME.png.
static void shoot(const char *name, const char *screen, float seconds)
{
    require(driver_wait_for(driver, screen, 200), screen);
    driver_run(driver, (int)(seconds * TICKS_PER_SECOND));
    driver_describe(driver, viewport.canvas_width, viewport.canvas_height);
    require(driver->scene->dropped == 0, "the scene overflowed");
    require_readable(&driver->scene->foreground);

    char path[PATH_MAX];
    struct error error = {0};
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    require(renderer_save_png(renderer, driver->scene, path, &error), error.text);
}

// Moves player 1's stick and button as the autopilot would.
static void play_for(int seconds)
{
    for (int i = 0; i < SECONDS(seconds) && driver->cabinet->play.live; i++) {
        int held =
            demo_input(driver->cabinet->stage.session.mode, driver->cabinet->stage.session.state,
                       driver->cabinet->stage.session.pilot)
                .players[0]
                .held;
        for (enum action action = ACTION_UP; action <= ACTION_FIRE; action++) {
            driver_hold(driver, 0, action, held & ACTION_BIT(action));
        }
        driver_run(driver, 1);
    }
    for (enum action action = ACTION_UP; action <= ACTION_FIRE; action++) {
        driver_hold(driver, 0, action, false);
    }
    driver_run(driver, 2);
}

static void leave_game(void)
{
    if (driver->cabinet->play.live) {
        driver_tap(driver, ACTION_PAUSE);
        driver_tap(driver, ACTION_DOWN);
        driver_tap(driver, ACTION_FIRE);
    }
    driver_run(driver, SECONDS(1));
}

static void sign(const char *initials)
{
    for (const char *letter = initials; *letter; letter++) {
        for (int steps = *letter - 'A'; steps > 0; steps--) {
            driver_tap(driver, ACTION_DOWN);
        }
        driver_tap(driver, letter[1] ? ACTION_FIRE : ACTION_RIGHT);
    }
}

static void start_game(int game)
{
    require(driver_start_game(driver, real_games()[game].type->modes[0], 1), "starting a game");
}

static void fill_tables(void)
{
    static const char *const names[] = {"CPU", "RAM", "KMS", "USB", "CRT", "LED", "DAC"};
    for (int i = 0; i < REAL_GAME_COUNT * COUNT_OF(names); i++) {
        start_game(i % REAL_GAME_COUNT);
        play_for(15 + i * 37 % 80);
        leave_game();
        sign(names[i % COUNT_OF(names)]);
        driver_tap(driver, ACTION_START);
    }
}

static void tour_attract_cycle(void)
{
    static const char *const pages[] = {"title", "help", "attract-demo", "scores", "best-game"};
    for (int i = 0; i < REAL_GAME_COUNT * COUNT_OF(pages); i++) {
        const char *page = pages[i % COUNT_OF(pages)];
        require(driver_wait_for(driver, page, 200), page);
        char name[64];
        snprintf(name, sizeof name, "%s-%s", page,
                 driver->cabinet->attract.featured.offer->game->id);
        shoot(name, page, 8.5F);
    }
}

static void tour_a_paid_game(void)
{
    driver_set(driver, "coins.free_play=off");
    driver_set(driver, "coins.coins_per_credit=2");
    driver_set(driver, "cabinet.message=Bienvenue au Café des Étoiles");
    driver_tap(driver, ACTION_COIN);
    shoot("title-coins", "title", 2.6F);
    driver_tap(driver, ACTION_START);
    driver_tap(driver, ACTION_DOWN);
    shoot("choice-unpaid", "choice", 2.5F);
    driver_tap(driver, ACTION_COIN);
    driver_tap(driver, ACTION_DOWN);
    driver_tap(driver, ACTION_RIGHT);
    shoot("choice", "choice", 2.5F);
    driver_tap(driver, ACTION_START);
    play_for(30);
    shoot("playing", "playing", 0);
    driver_tap(driver, ACTION_START);
    shoot("paused", "paused", 1);
    shoot("paused-long", "paused", 40);
    driver_kill(driver);
    driver_start(driver, "second boot");
    shoot("restored", "paused", 1);
    driver_tap(driver, ACTION_FIRE);
    shoot("resuming", "resuming", 0.1F);
    driver_wait_for(driver, "playing", 2);
    play_for(20);
    leave_game();
    sign("FL");
    shoot("initials", "initials", 3);
    driver_tap(driver, ACTION_START);
    shoot("results", "results", 2.5F);
}

static void choose(const char *label)
{
    require(driver_choose_row(driver, label), label);
}

static void shoot_report(const char *label, const char *screen)
{
    choose(label);
    shoot(screen, screen, 0.5F);
    driver_tap(driver, ACTION_SERVICE);
}

static void shoot_menu(const char *label, const char *name)
{
    choose(label);
    shoot(name, "service", 0);
}

static void tour_controls(void)
{
    shoot_menu("Controls", "service-controls");
    choose("Input test");
    driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x122});
    driver_hold(driver, 1, ACTION_LEFT, true);
    driver_hold(driver, 1, ACTION_FIRE, true);
    driver_send(driver, (struct control_event){CONTROL_STICK, .player = 1, .x = -0.8F, .y = 0.2F});
    shoot("input-test", "input-test", 0.6F);
    driver_wait_for(driver, "service", 3);
    driver_hold(driver, 1, ACTION_LEFT, false);
    driver_hold(driver, 1, ACTION_FIRE, false);

    choose("Map a controller");
    shoot("wizard-first", "wizard", 1);
    for (int code = 0; code < ACTION_START; code++) {
        driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x120 + code});
    }
    shoot("wizard", "wizard", 3);
    shoot("wizard-cancelled", "wizard", 12);
    driver_wait_for(driver, "service", 3);
    choose("Back");
}

static void tour_service_menu(void)
{
    driver_tap(driver, ACTION_SERVICE);
    shoot("service", "service", 0);
    shoot_menu("Pricing", "service-pricing");
    choose("Back");
    shoot_menu("Games", "service-games");
    choose("Back");
    shoot_menu("Screen", "service-screen");
    shoot_report("Colour bars", "colour-bars");
    shoot_report("Crosshatch", "crosshatch");
    choose("Back");
    driver_set(driver, "sound.device=hdmi:CARD=vc4hdmi0,DEV=0");
    choose("Sound");
    driver_go_to_row(driver, "Sound device");
    shoot("service-sound", "service", 0);
    shoot_report("Speaker test", "speaker-test");
    choose("Back");
    tour_controls();
    shoot_menu("Cabinet", "service-cabinet");
    choose("Back");
    shoot_menu("Timing", "service-timing");
    shoot_report("Timing figures", "timing");
    choose("Back");
    shoot_report("Books", "books");

    const char typo[] = "[coins]\nfree_paly = off\n[sound]\nvolume = 110\n";
    settings_read_text(&driver->settings, "/etc/flipcade/flipcade.ini", typo, strlen(typo));
    shoot_report("Warnings", "warnings");
    shoot_menu("Resets", "service-resets");
    shoot_menu("Clear high scores", "service-question");
    driver_tap(driver, ACTION_START);
    choose("Back");
    driver->disk.disk_full = true;
    driver_tap(driver, ACTION_COIN);
    shoot("service-disk-full", "service", 1);
    choose("Exit");
}

static void tour_troubles(void)
{
    driver->machine.input_problem = "No permission to read /dev/input: join the input group.";
    shoot("no-controls", "title", 2);
    driver->machine.input_problem = NULL;
    driver_run(driver, SECONDS(16 * 60));
    shoot("dimmed", "title", 2);
}

int main(int argc, char **argv)
{
    struct span size = span_of(argc == 3 ? argv[1] : "");
    long long width, height;
    if (!span_to_number(span_take(&size, 'x'), 16, 8192, &width) ||
        !span_to_number(size, 16, 8192, &height)) {
        fputs("usage: gallery WIDTHxHEIGHT FOLDER\n", stderr);
        return 2;
    }
    folder = argv[2];
    setlocale(LC_CTYPE, "C.UTF-8");
    struct error error;
    renderer = renderer_create(ASSET_DIR "/art", FONT_PATH, &error);
    if (!renderer) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    viewport = viewport_make((struct viewport_options){(int)width, (int)height});
    renderer_set_viewport(renderer, &viewport);

    driver = driver_create(real_games(), REAL_GAME_COUNT);
    driver->machine = (struct machine_report){"none (gallery)",
                                              (int)width,
                                              (int)height,
                                              height > width,
                                              .timing = "virtual",
                                              .refresh_hz = 60,
                                              .frames_per_second = 60,
                                              .sound_status = "no sound card"};
    driver_start(driver, "first boot");
    fill_tables();
    tour_attract_cycle();
    tour_a_paid_game();
    tour_service_menu();
    tour_troubles();
    driver_destroy(driver);
    renderer_destroy(renderer);
    return EXIT_SUCCESS;
}
