// An axis of any range as a position from -1 to 1, with a switch at each end.
#pragma once

#include <flipcade/base/nanos.h>
#include <linux/input.h>
#include <stdbool.h>

struct axis {
    float centre, reach; // No reach where the range is unusable.
    float position;
    int end;         // The switch that is closed: -1, 1, or 0 for neither.
    int resting_end; // Where it lay when opened, as a trigger does; 0 for a centred axis.
    bool has_moved;
    nanos centred_at; // When its first report put it at the centre; 0 if it did not, or has left.
    bool is_analogue; // Many d-pads claim 0 to 255, but are never seen between the stops.
};

struct axis axis_opened(const struct input_absinfo *info);
void axis_move(struct axis *axis, int value, nanos time);
