// Turns the time between scanouts into fixed ticks.
//
// The rules run up to the first tick at or after the scanout, and the view blends back from there
// to the scanout itself. So motion is smooth at any rate, and no tick waits for a later frame.
#pragma once

#include "base/nanos.h"

// Start from zeroes.
struct tick_clock {
    int64_t ahead; // How far the rules are past the scanout, in billionths of a tick.
};

struct frame_step {
    int ticks;
    float blend; // 0 shows the tick before the latest, 1 the latest.
};

// `beat` is the grid that scanouts lie on: the refresh period, or a timer's interval.
struct frame_step tick_clock_advance(struct tick_clock *clock, nanos elapsed, nanos beat);
