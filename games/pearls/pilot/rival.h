// Pearl Snatch's autopilot: a computer player with a digital stick and one button.
#pragma once

#include "quarry.h"

// What one player remembers. Starts zeroed.
struct rival {
    bool started;
    struct random random;
    int laden_ticks[MAX_PLAYERS]; // For how long it has seen each arm carry pearls.
    int look_wait, rest_ticks;
    struct quarry quarry;
    struct point error; // Of its aim at the quarry.
    bool letting_go;
};

// Call it once a tick.
struct player_input rival_play(struct rival *rival, const struct pool *pool, int seat,
                               const struct habits *habits);
