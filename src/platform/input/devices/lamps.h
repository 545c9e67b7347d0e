// Keyboard LEDs, which encoders wire to the lamps of Start buttons and to a coin lockout.
#pragma once

#include "base/nanos.h"

#include <stdbool.h>

#define LAMP_BLINK_TIME (500 * MILLISECOND)

// These have a bit for each LED, by its evdev code: Num Lock, Caps Lock, Scroll Lock, Compose.
struct led_pattern {
    unsigned driven, lit;
};

struct lamp_options {
    bool start_lamps;
    int lockout_led; // An LED's code plus one; 0 for none.
};

// Seat n's Start has LED n, unless the lockout has that one.
struct led_pattern lamp_pattern(struct lamp_options options, unsigned starts, bool refuse_coins,
                                nanos now);

// One device's LEDs. Zeroed, they have not been touched.
struct lamps {
    bool is_open;
    int fd;
    unsigned found, lit;
};

// An LED that is not driven goes back to how it was found.
void lamps_show(struct lamps *lamps, const char *path, struct led_pattern pattern);
void lamps_close(struct lamps *lamps);
