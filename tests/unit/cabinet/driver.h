// Works a cabinet as the loop and a person would: control events in, ticks on, scenes out.
#pragma once

#include "cabinet/cabinet.h"
#include "memory_store.h"

struct driver {
    struct cabinet *cabinet; // NULL while it is off.
    struct cabinet_setup setup;
    struct settings settings;
    struct machine_report machine;
    struct memory_store disk;
    struct scene *scene;
    struct error error; // Why it did not start.

    nanos now;
    struct cabinet_output output; // Of the latest tick.
    unsigned requests;            // All so far.
};

// Switched off, with an empty disk and the default settings.
struct driver *driver_create(const struct game_type *const *games, int game_count);
void driver_destroy(struct driver *driver);

// Takes "section.key=value".
void driver_set(struct driver *driver, const char *assignment);
// A different `boot_id` from the last is a reboot; the same is a restart of the program.
bool driver_start(struct driver *driver, const char *boot_id);
void driver_stop(struct driver *driver);
// Stops it with no chance to save.
void driver_kill(struct driver *driver);

// As an operator or the network would, so that the cabinet trusts it. There is no time zone.
void driver_set_clock(struct driver *driver, int64_t time);
// As the next start would read them from the store. They last until the next call.
const struct records *driver_stored_records(struct driver *driver);

void driver_run(struct driver *driver, int ticks);
// False if the screen has not come up within that many seconds.
bool driver_wait_for(struct driver *driver, const char *screen, int seconds);

// These take no time.
void driver_send(struct driver *driver, struct control_event event);
void driver_hold(struct driver *driver, int player, enum action action, bool pressed);
// These take a few ticks. A tap is player 1's.
void driver_tap(struct driver *driver, enum action action);
void driver_tap_as(struct driver *driver, int player, enum action action);
void driver_tap_raw(struct driver *driver, const char *model, struct raw_control control);
// A pulse of a switch that has an action.
void driver_close_switch(struct driver *driver, const char *model, struct raw_control control,
                         enum action action);
// Goes from the attract cycle or the results to the choice screen, and chooses with player 1's
// stick. False if the game has not started.
bool driver_start_game(struct driver *driver, const struct game_mode *mode, int players);
// Touches the screen and lets go, on the canvas that was last described.
void driver_touch(struct driver *driver, struct point at);
// The same on the first text that holds `part`, on a 320 by 240 canvas; false if there is none.
bool driver_touch_text(struct driver *driver, const char *part);
// Moves the service menu's cursor down to a row; false if there is none.
bool driver_go_to_row(struct driver *driver, const char *label);
// The same, and presses fire. It takes a path too, such as "Hardware > Sound".
bool driver_choose_row(struct driver *driver, const char *label);

void driver_describe(struct driver *driver, float width, float height);
// The first text of the foreground that contains `part`; NULL if there is none.
const struct scene_item *text_in(const struct scene *scene, const char *part);
// Whether any text on a 320 by 240 canvas holds `part`.
bool driver_shows(struct driver *driver, const char *part);
