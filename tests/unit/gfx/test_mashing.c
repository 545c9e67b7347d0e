// Every control is hammered on every screen, at several rates, and nothing may flash too fast.
#include "base/memory.h"
#include "cabinet/parts.h"
#include "cabinet/service/menu.h"
#include "check/flashes.h"
#include "driver.h"
#include "gfx/render/renderer.h"
#include "legibility.h"
#include "real_games.h"
#include "unit.h"

#include <stdlib.h>

#define LONG_SIDE 96
#define SHORT_SIDE 72
#define MASHING_TICKS 80

// Beside the actions: a button with no meaning, a trackball rolled either way, and a finger on two
// places.
enum {
    SPARE_BUTTON = ACTION_COUNT,
    ROLL_ON,
    ROLL_BACK,
    TOUCH_MIDDLE,
    TOUCH_CORNER,
    CONTROL_KINDS,
    ANY_CONTROL
};

// Each is pressed in turn with its partner, which may undo what it did.
static const int pairs[][2] = {
    {ACTION_UP, ACTION_DOWN},        {ACTION_DOWN, ACTION_DOWN},
    {ACTION_LEFT, ACTION_RIGHT},     {ACTION_RIGHT, ACTION_RIGHT},
    {ACTION_FIRE, ACTION_FIRE},      {ACTION_START, ACTION_START},
    {ACTION_FIRE, ACTION_START},     {ACTION_SERVICE, ACTION_START},
    {ACTION_PAUSE, ACTION_PAUSE},    {ACTION_COIN, ACTION_SERVICE_CREDIT},
    {ACTION_VOLUME_UP, ACTION_MUTE}, {ROLL_ON, ROLL_BACK},
    {TOUCH_MIDDLE, TOUCH_CORNER},    {SPARE_BUTTON, ACTION_OVERLAY},
    {ANY_CONTROL, ANY_CONTROL},
};
// Ticks from press to press: 15, 7.5 and 4.6 presses a second. The last just passes the shutter.
static const int periods[] = {4, 8, 13};

// Where the hammering begins.
struct place {
    void (*go)(const struct place *place);
    const char *screen;
    int rows[MAX_MENU_DEPTH], depth; // To choose in the service menu.
};

static struct driver *driver;
// One for each quarter turn, so that the art is scaled only once.
static struct monitor {
    struct renderer *renderer;
    struct viewport viewport;
    uint32_t pixels[LONG_SIDE * SHORT_SIDE];
    int age;
} monitors[4], *monitor;
static struct random chance;
static int trials, faults;

// As the loop does it.
static struct surface draw_frame(bool is_first, bool tall)
{
    const struct settings *settings = &driver->settings;
    if (is_first || !cabinet_holds_picture(driver->cabinet)) {
        int turns = max_int(settings->display_rotation - 1, 0) + tall +
                    2 * cabinet_is_upside_down(driver->cabinet);
        monitor = &monitors[turns % 4];
        driver_describe(driver, monitor->viewport.canvas_width, monitor->viewport.canvas_height);
    }
    struct surface surface = {(uint8_t *)monitor->pixels, LONG_SIDE, SHORT_SIDE, 4 * LONG_SIDE,
                              .age = monitor->age};
    renderer_draw(monitor->renderer, driver->scene, surface);
    monitor->age = 1;
    return surface;
}

static void work(int control, int seat, bool pressed)
{
    if (control < ACTION_COUNT) {
        driver_hold(driver, control < PLAYER_ACTION_COUNT ? seat : 0, control, pressed);
    } else if (control == SPARE_BUTTON) {
        static int code;
        code += pressed;
        driver_send(driver,
                    (struct control_event){CONTROL_RAW, .pressed = pressed, .is_dead = true,
                                           .raw = {RAW_KEY, 0x120 + code % 16}, .model = "pad"});
    } else if (control >= TOUCH_MIDDLE) {
        float share = control == TOUCH_MIDDLE ? 0.5F : 0.06F;
        driver_send(driver, (struct control_event){CONTROL_POINT, .player = seat,
                                                   .x = driver->scene->width * share,
                                                   .y = driver->scene->height * share});
        driver_hold(driver, seat, ACTION_FIRE, pressed);
    } else if (pressed) {
        driver_send(driver, (struct control_event){CONTROL_MOTION, .player = seat,
                                                   .x = control == ROLL_ON ? 150 : -150});
    }
}

// Switches on a new cabinet, and returns the name of the screen at that place.
static const char *arrive(const struct place *place, bool tall, bool calm)
{
    driver_stop(driver);
    memory_store_finish(&driver->disk);
    memory_store_init(&driver->disk);
    settings_init(&driver->settings);
    driver->machine = (struct machine_report){.tall = tall};
    driver_set(driver, calm ? "display.calm=on" : "display.calm=off");
    driver_set(driver, "cabinet.cocktail=on");
    assert_true(driver_start(driver, "boot"));
    place->go(place);
    return cabinet_screen_name(driver->cabinet);
}

static void mash(const struct place *place, const int pair[2], int period)
{
    bool calm = trials % 2, tall = trials++ / 2 % 2;
    assert_string_equal(arrive(place, tall, calm), place->screen);
    driver_run(driver, SECONDS(1));

    struct flash_watch *watch = flash_watch_create(LONG_SIDE, SHORT_SIDE);
    int seat = cabinet_is_upside_down(driver->cabinet), control = 0;
    float worst = 0;
    int overlay_changes = 0;
    bool has_overlay = false;
    for (int tick = 0; tick < MASHING_TICKS; tick++) {
        if (tick % period == 1) {
            control = pair[tick / period % 2];
            control =
                control == ANY_CONTROL ? random_between(&chance, 0, CONTROL_KINDS - 1) : control;
        }
        if (tick % period == 1 || tick % period == 3) {
            work(control, seat, tick % period == 1);
        }
        driver_run(driver, 1);
        if (!cabinet_holds_picture(driver->cabinet) &&
            cabinet_shows_overlay(driver->cabinet) != has_overlay) {
            has_overlay = !has_overlay;
            overlay_changes += tick > 0 && tick <= SECONDS(1);
        }
        assert_false(cabinet_is_playing(driver->cabinet) && cabinet_holds_picture(driver->cabinet));
        worst = fmaxf(worst, flash_watch_add(watch, draw_frame(tick == 0, tall)));
    }
    flash_watch_destroy(watch);
    assert_between(overlay_changes, 0, 6); // The loop draws it, so it is not in these frames.
    if (worst > FLASHING_SHARE_ALLOWED) {
        print_error(
            "%s (depth %d, rows %d %d), controls %d and %d every %d ticks: %.0f%% flashes\n",
            place->screen, place->depth, place->rows[0], place->rows[1], pair[0], pair[1], period,
            100 * worst);
        faults++;
    }
}

static void mash_everything(struct place place)
{
    for (int pair = 0; pair < COUNT_OF(pairs); pair++) {
        for (int i = 0; i < COUNT_OF(periods); i++) {
            mash(&place, pairs[pair], periods[i]);
        }
    }
}

static void go_to_attract_page(const struct place *place)
{
    driver_set(driver, "cabinet.language=en,de");
    for (int page = 0; page < 9 && !driver_wait_for(driver, place->screen, 1); page++) {
        driver_tap(driver, ACTION_RIGHT);
    }
}

static void go_to_choice(const struct place *place)
{
    driver_tap(driver, ACTION_START);
    if (strcmp(place->screen, "assists") == 0) {
        driver_tap(driver, ACTION_DOWN);
    }
}

// The first game is played in turns, from the far side of the table, so the picture is turned.
static void go_to_game(const struct place *place)
{
    const char *const screens[] = {"playing", "paused", "paused", "podium", "initials", "results"};
    const enum action onwards[] = {ACTION_START, ACTION_DOWN, ACTION_FIRE, ACTION_START,
                                   ACTION_START};
    driver_tap_as(driver, 1, ACTION_FIRE);
    driver_tap_as(driver, 1, ACTION_FIRE);
    driver_tap_as(driver, 1, ACTION_LEFT);
    driver_run(driver, SECONDS(6));
    assert_true(cabinet_is_upside_down(driver->cabinet));
    for (int i = 0; strcmp(screens[i], place->screen) != 0; i++) {
        driver_tap_as(driver, 1, onwards[i]);
        driver_run(driver, SECONDS(1));
    }
}

static void go_to_closing_time(const struct place *place __attribute__((unused)))
{
    driver_set(driver, "cabinet.opening_hours=Sun 09:00-10:00");
    driver_set_clock(driver, 1767571200); // A Monday.
    driver_run(driver, SECONDS(11));
}

static void go_to_keypad(const struct place *place __attribute__((unused)))
{
    driver_set(driver, "cabinet.pin=1234");
    driver_tap(driver, ACTION_SERVICE);
}

static void go_to_rows(const struct place *place)
{
    driver_tap(driver, ACTION_SERVICE);
    for (int level = 0; level < place->depth; level++) {
        struct service *service = &driver->cabinet->service;
        service->path[service->depth].cursor = place->rows[level];
        driver_tap(driver, ACTION_FIRE);
    }
}

// Adds the menus and pages that this one leads to at `end`, and returns the new end.
static struct place *mash_menu(struct place place, struct place *end)
{
    mash_everything(place);
    if (strcmp(arrive(&place, false, false), "service") != 0) {
        return end;
    }
    struct rows *rows = allocate(sizeof *rows);
    menu_list(&driver->cabinet->service, rows);
    for (int i = 0; i < rows->count - 1; i++) {
        const struct row *row = &rows->items[i];
        struct place next = place;
        next.rows[next.depth++] = i;
        next.screen = arrive(&next, false, false);
        if ((row->menu && !row->question) || strcmp(next.screen, "service") != 0) {
            *end++ = next;
        } else {
            mash(&next, (const int[]){ACTION_FIRE, ACTION_FIRE}, periods[0]);
            mash(&next, (const int[]){ACTION_LEFT, ACTION_RIGHT}, periods[1]);
        }
    }
    free(rows);
    return end;
}

TEST(nothing_flashes_on_the_players_screens)
{
    const struct place places[] = {
        {go_to_attract_page, "title"},
        {go_to_attract_page, "help"},
        {go_to_attract_page, "attract-demo"},
        {go_to_attract_page, "scores"},
        {go_to_choice, "choice"},
        {go_to_choice, "assists"},
        {go_to_game, "playing"},
        {go_to_game, "paused"},
        {go_to_game, "podium"},
        {go_to_game, "initials"},
        {go_to_game, "results"},
        {go_to_keypad, "pin"},
        {go_to_closing_time, "closed"},
    };
    faults = 0;
    for (int i = 0; i < COUNT_OF(places); i++) {
        mash_everything(places[i]);
    }
    assert_int_equal(faults, 0);
}

TEST(nothing_flashes_in_the_service_menu)
{
    faults = 0;
    static struct place places[MAX_ROWS * MAX_ROWS] = {{go_to_rows, "service"}};
    for (struct place *next = places, *end = places + 1; next < end; next++) {
        end = mash_menu(*next, end);
    }
    assert_int_equal(faults, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(nothing_flashes_on_the_players_screens),
        cmocka_unit_test(nothing_flashes_in_the_service_menu),
    };
    legibility_load_languages();
    chance = random_seeded(1);
    driver = driver_create(real_games(), real_game_count());
    for (int turns = 0; turns < COUNT_OF(monitors); turns++) {
        monitor = &monitors[turns];
        monitor->renderer = renderer_create(ASSET_DIR "/art", FONT_PATH, &(struct error){0});
        monitor->viewport = viewport_make((struct viewport_options){LONG_SIDE, SHORT_SIDE, turns});
        renderer_set_viewport(monitor->renderer, &monitor->viewport);
    }
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    for (int turns = 0; turns < COUNT_OF(monitors); turns++) {
        renderer_destroy(monitors[turns].renderer);
    }
    driver_destroy(driver);
    legibility_finish();
    return failed;
}
