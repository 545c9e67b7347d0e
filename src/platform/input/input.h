// Every controller on the machine, plugged in at any time, as one stream of control events.
//
// Devices are opened on a thread of their own, and another keeps reading them while the caller is
// busy. The handler is only ever called from input_dispatch().
#pragma once

#include "base/control.h"
#include "base/hardware.h"

#include <flipcade/error.h>
#include <stdio.h>

// All of it is copied.
struct input_options {
    const char *ports[MAX_PLAYERS]; // With commas between; empty where the first press seats.
    int keyboard_players;           // How many players a keyboard carries; 0 for the usual two.
    bool pointers_take_seats;       // Otherwise trackballs and mice all belong to player 1.
    enum pad_coins pad_coins;
    struct coin_switches coin_switches;
    const struct binding *bindings;
    int binding_count;
    const char *mappings_path; // An SDL mapping file, which need not exist.

    bool grab;        // Keep the keys from the console. Only then are keyboard LEDs driven.
    bool start_lamps; // LEDs blink for the Start buttons that can be pressed.
    int lockout_led;  // Lit while coins are accepted: 1 to 3 for Num, Caps or Scroll Lock; or 0.

    // Unless NULL, each node is explained here as it comes and goes: what it is taken for, and why.
    // Otherwise the controllers among them are logged.
    FILE *commentary;
};

// Adds a warning for each source of SDL mappings that cannot be used, as input_create() does.
void input_check_mappings(const char *mappings_path);

typedef void control_handler(void *context, const struct control_event *event);

struct input;

// Returns when the devices that are plugged in are open. NULL on failure; having none is no
// failure.
struct input *input_create(const struct input_options *options, control_handler *handler,
                           void *context, struct error *error);
void input_destroy(struct input *input);
// Takes effect a moment after it returns. `mappings_path` and `commentary` stay as they were.
void input_configure(struct input *input, const struct input_options *options);

// One descriptor for the input's life. Dispatching hands every waiting event to the handler. It
// waits for no device, and allocates nothing for pads and keyboards. The handler may call
// input_rumble() and input_problem(), and nothing else here.
int input_fd(const struct input *input);
void input_dispatch(struct input *input);

// While another terminal has the screen: everything is released, ungrabbed and ignored.
void input_suspend(struct input *input, bool suspended);

void input_rumble(struct input *input, int player, int percent, int milliseconds);
// `starts` has a bit for each seat whose Start can be pressed. Costs nothing if nothing changed.
void input_set_lamps(struct input *input, unsigned starts, bool refuse_coins);

// Why no controller can be read, with the cure, short enough for the screen; NULL if all is well.
const char *input_problem(struct input *input);

void input_polling(struct input *input, struct polling *polling);
