// The screen of a live game while it runs.
#pragma once

#include "../coin_door.h"
#include "../play/play.h"
#include "screen.h"

struct playing {
    struct play *play;
    struct coin_door *coin_door; // For those who join.
    bool shows_pause_button;     // Someone plays by touch, and has no Start.
};

extern const struct screen playing_screen;

// Ticks until the operator's time limit ends the game; INT64_MAX if there is none.
int64_t playing_time_left(const struct playing *playing);
