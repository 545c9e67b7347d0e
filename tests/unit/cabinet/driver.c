#include "driver.h"

#include "base/memory.h"
#include "cabinet/parts.h"

#include <stdlib.h>
#include <string.h>

struct driver *driver_create(const struct game_type *const *games, int game_count)
{
    struct driver *driver = allocate(sizeof *driver);
    settings_init(&driver->settings);
    memory_store_init(&driver->disk);
    driver->scene = scene_create();
    driver->setup = (struct cabinet_setup){.games = games,
                                           .game_count = game_count,
                                           .settings = &driver->settings,
                                           .store = &driver->disk.store,
                                           .machine = &driver->machine,
                                           .seed = 1};
    return driver;
}

void driver_destroy(struct driver *driver)
{
    driver_stop(driver);
    memory_store_finish(&driver->disk);
    scene_destroy(driver->scene);
    free(driver);
}

void driver_set(struct driver *driver, const char *assignment)
{
    if (!settings_override(&driver->settings, assignment, &driver->error)) {
        abort();
    }
}

bool driver_start(struct driver *driver, const char *boot_id)
{
    settings_menu_forget(&driver->settings);
    driver->setup.boot_id = boot_id;
    driver->requests = 0;
    driver->cabinet = cabinet_create(&driver->setup, &driver->error);
    return driver->cabinet != NULL;
}

void driver_stop(struct driver *driver)
{
    cabinet_destroy(driver->cabinet);
    driver->cabinet = NULL;
}

void driver_kill(struct driver *driver)
{
    driver->disk.jobs_left = 0;
    driver_stop(driver);
    driver->disk.jobs_left = UNLIMITED;
}

void driver_set_clock(struct driver *driver, int64_t time)
{
    driver->machine.clock = (struct wall_clock){time, time, .source = CLOCK_WAS_SET};
}

const struct records *driver_stored_records(struct driver *driver)
{
    static struct records records;
    struct store onlooker;
    struct ledger_files files;
    store_init(&onlooker, driver->setup.store->system, driver->setup.store->folder.text, true);
    ledger_files_open(&files, &onlooker);
    ledger_read(files.ledger, &records);
    ledger_files_close(&files);
    return &records;
}

void driver_run(struct driver *driver, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        driver->now += SECOND / TICKS_PER_SECOND;
        cabinet_tick(driver->cabinet, &driver->output);
        driver->requests |= cabinet_take_requests(driver->cabinet);
    }
}

bool driver_wait_for(struct driver *driver, const char *screen, int seconds)
{
    for (int left = SECONDS(seconds); strcmp(cabinet_screen_name(driver->cabinet), screen) != 0;
         left--) {
        if (left == 0) {
            return false;
        }
        driver_run(driver, 1);
    }
    return true;
}

void driver_send(struct driver *driver, struct control_event event)
{
    event.time = driver->now;
    cabinet_control(driver->cabinet, &event);
}

void driver_hold(struct driver *driver, int player, enum action action, bool pressed)
{
    driver_send(driver, (struct control_event){CONTROL_ACTION, .player = player, .action = action,
                                               .pressed = pressed, .coin_switch = player});
}

void driver_tap_as(struct driver *driver, int player, enum action action)
{
    driver_hold(driver, player, action, true);
    driver_run(driver, 2);
    driver_hold(driver, player, action, false);
    driver_run(driver, 2);
}

void driver_tap(struct driver *driver, enum action action)
{
    driver_tap_as(driver, 0, action);
}

void driver_tap_raw(struct driver *driver, const char *model, struct raw_control control)
{
    for (int pressed = 1; pressed >= 0; pressed--) {
        driver_send(driver, (struct control_event){CONTROL_RAW, .player = -1, .pressed = pressed,
                                                   .raw = control, .model = model});
        driver_run(driver, TICKS_PER_SECOND / 4);
    }
}

void driver_close_switch(struct driver *driver, const char *model, struct raw_control control,
                         enum action action)
{
    for (int pressed = 1; pressed >= 0; pressed--) {
        driver_send(driver,
                    (struct control_event){CONTROL_RAW, .action = action, .pressed = pressed,
                                           .raw = control, .model = model, .port = "usb-1/input0"});
        driver_hold(driver, 0, action, pressed);
        driver_run(driver, pressed ? 2 : TICKS_PER_SECOND / 4);
    }
}

bool driver_go_to_row(struct driver *driver, const char *label)
{
    for (int presses = 0; presses < 200; presses++) {
        if (service_is_on_row(&driver->cabinet->service, label)) {
            return true;
        }
        driver_tap(driver, ACTION_DOWN);
    }
    return false;
}

static bool choose_one_row(struct driver *driver, const char *label)
{
    bool found = driver_go_to_row(driver, label);
    if (found) {
        driver_tap(driver, ACTION_FIRE);
    }
    return found;
}

bool driver_choose_row(struct driver *driver, const char *label)
{
    for (const char *end; (end = strstr(label, " > ")); label = end + strlen(" > ")) {
        char first[64];
        snprintf(first, sizeof first, "%.*s", (int)(end - label), label);
        if (!choose_one_row(driver, first)) {
            return false;
        }
    }
    return choose_one_row(driver, label);
}

void driver_describe(struct driver *driver, float width, float height)
{
    scene_begin(driver->scene, width, height);
    cabinet_describe(driver->cabinet, 1, driver->scene);
    scene_end(driver->scene);
}

const struct scene_item *text_in(const struct scene *scene, const char *part)
{
    const struct scene_layer *layer = &scene->foreground;
    for (int i = 0; i < layer->count; i++) {
        if (layer->items[i].kind == ITEM_TEXT && strstr(layer->items[i].text, part)) {
            return &layer->items[i];
        }
    }
    return NULL;
}

static const struct scene_item *find_text(struct driver *driver, const char *part)
{
    driver_describe(driver, 320, 240);
    return text_in(driver->scene, part);
}

bool driver_shows(struct driver *driver, const char *part)
{
    return find_text(driver, part) != NULL;
}

void driver_touch(struct driver *driver, struct point at)
{
    driver_send(driver, (struct control_event){CONTROL_POINT, .x = at.x, .y = at.y});
    driver_tap(driver, ACTION_FIRE);
}

bool driver_touch_text(struct driver *driver, const char *part)
{
    const struct scene_item *item = find_text(driver, part);
    if (item) {
        driver_touch(driver, (struct point){item->label.x, item->label.y});
    }
    return item != NULL;
}

static bool is_on(const struct driver *driver, const char *screen)
{
    return strcmp(cabinet_screen_name(driver->cabinet), screen) == 0;
}

bool driver_start_game(struct driver *driver, const struct game_mode *mode, int players)
{
    const struct choice *choice = &driver->cabinet->choice;
    driver_run(driver, SECONDS(is_on(driver, "results") ? 2 : 1));
    driver_tap(driver, is_on(driver, "results") ? ACTION_RIGHT : ACTION_START);
    if (!is_on(driver, "choice")) {
        return false;
    }
    for (int left = MAX_OFFERS;
         left > 0 && (choice->order.offer->mode != mode || choice->order.challenge_day != 0);
         left--) {
        driver_tap(driver, ACTION_RIGHT);
    }
    for (int left = MAX_PLAYERS; left > 0 && seat_count(choice_seats(choice)) != players; left--) {
        driver_tap(driver, ACTION_UP);
    }
    driver_tap(driver, ACTION_START);
    return is_on(driver, "playing") && driver->cabinet->stage.session.mode == mode;
}
