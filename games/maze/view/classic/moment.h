// A classic game with its decoration, and the instant of it that a frame shows.
#pragma once

#include "../../rules/classic/match.h"
#include "../../rules/streak.h"
#include "../feedback.h"
#include "../swimmer.h"

#define FIELD_WIDTH (CLASSIC_COLUMNS * TILE_SIZE)
#define FIELD_HEIGHT (CLASSIC_ROWS * TILE_SIZE)
#define SWALLOW_TICKS 10 // For which an eaten chaser slides into the mouth.

struct classic_state {
    struct match match;

    // The rest is decoration, which the rules never read.
    struct swimmer hero;
    struct glide chasers[CHASERS];
    struct effects effects;
    // In this mode a streak scores nothing, but the pitch of eating rises with it.
    struct streak streak;
    int run, longest_runs[CLASSIC_PLAYERS]; // Glimmers eaten without a pause.
};

struct moment {
    const struct classic_state *state;
    struct stage stage;
    float phase_ticks;      // Since the phase began.
    int first_row, end_row; // The part of the maze that a wipe has left or brought.
};

static inline bool moment_shows_row(const struct moment *moment, int row)
{
    return row >= moment->first_row && row < moment->end_row;
}
