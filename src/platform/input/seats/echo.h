// Many pads send a direction twice, on a hat or an axis and as a button, and nothing in their
// description says so. Such a button gives itself away: it never goes down without a direction.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// Zeroed, the button has not been pressed yet.
struct echo_record {
    uint8_t with_direction; // How often it has gone down in the same report as a direction.
    bool is_own;            // It has gone down alone.
};

// Notes a press, and returns whether it only repeats a direction. A pad's first buttons are the
// ones that people fire with, so they get the benefit of the doubt once.
bool is_echo(struct echo_record *record, bool with_direction, bool is_face_button);
