// The classic game with its decoration, and the instant of it that a frame shows.
#pragma once

#include "motion.h"

struct classic_state {
    struct match match;
    struct motion motion; // Not hashed.
};

struct moment {
    const struct classic_state *state;
    const struct maze *maze;
    float blend;
    float seconds;     // Of the game; it wraps.
    float phase_ticks; // Since the phase began.
    bool calm;
    int first_row, end_row; // The part of the maze that a wipe has left or brought.
};

static inline bool moment_shows_row(const struct moment *moment, int row)
{
    return row >= moment->first_row && row < moment->end_row;
}
