// Turns the edges of a coin switch into coins. A coin is a closing after the switch has rested
// open, so bounce at either end of a pulse adds nothing, and a pulse of any length counts once.
#pragma once

#include "base/nanos.h"

#include <stdbool.h>

// Longer than bounce seen through 8 ms USB polling; shorter than an acceptor's 20 ms gap seen so.
#define COIN_DEBOUNCE (12 * MILLISECOND)
#define COIN_JAM_TICKS (2 * TICKS_PER_SECOND)

struct coin_switch {
    bool closed, has_opened;
    nanos opened_at;
    int closed_ticks; // Stops at COIN_JAM_TICKS.
};

// Returns whether this edge is a coin.
bool coin_switch_edge(struct coin_switch *coin, bool closed, nanos time);
// Returns true on the tick on which it becomes jammed.
bool coin_switch_tick(struct coin_switch *coin);
bool coin_switch_is_jammed(const struct coin_switch *coin);
