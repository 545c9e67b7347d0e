// An axis of any range as a position from -1 to 1, with a switch at each end.
//
// An axis that is found at one end is taken for a pedal or trigger, which rests there, until it
// shows that it rests in the centre.
#pragma once

#include "base/nanos.h"

#include <linux/input.h>
#include <stdbool.h>

struct axis {
    float centre, reach; // No reach where the range is unusable.
    float position;
    int end;          // The switch that is closed: -1, 1, or 0 for neither.
    int resting_end;  // The end at which a pedal rests; 0 for a stick.
    bool is_analogue; // Many d-pads claim 0 to 255, but are never seen between the stops.

    bool is_unreported; // The device has not yet said where it is.
    nanos left_end_at;  // When it last left an end; 0 while it is at one.
    nanos centred_at;   // When it sprang back to the centre; 0 if it did not, or has left again.
};

// `is_unreported` is for a value that may only be the kernel's initial zero.
struct axis axis_opened(const struct input_absinfo *info, bool is_unreported);
void axis_move(struct axis *axis, int value, nanos time);
