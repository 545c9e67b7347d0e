// Picks the frame rate that the machine can hold with time to spare.
#pragma once

#include "base/nanos.h"

#include <stdbool.h>

struct governor_options {
    int max_fps;   // 0 for the display's rate.
    int min_fps;   // Wins where the two limits leave no rate between them.
    int cpu_share; // Percent of a frame's interval that its work may take.
};

// A step is a rate on offer, and higher steps are slower. With a vblank, step n shows every nth
// refresh. On a timer, each step is one frame a second fewer.
struct governor {
    int step;
    nanos usual_work; // The mean of the last half second; 0 until there has been one.

    struct governor_options options;
    nanos period;
    bool on_timer;
    int fastest, slowest;
    nanos window, window_work;
    int window_frames;
    nanos room_for, patience, since_rise;
};

void governor_start(struct governor *governor, struct governor_options options, nanos period,
                    bool on_timer);

nanos governor_interval(const struct governor *governor);

// Logs any change that it makes.
void governor_note_work(struct governor *governor, nanos work);
