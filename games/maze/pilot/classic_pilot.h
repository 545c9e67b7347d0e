// The autopilot of the classic mode.
#pragma once

#include "../rules/classic/match.h"

#include <flipcade/game.h>

#define CLASSIC_SIGHTINGS 32 // Ticks; more than the slowest reaction.

// Zeroed at first.
struct classic_pilot {
    struct random whim;
    int round_number;
    struct spot tile; // Where it last thought.
    int patience;     // Ticks until it thinks again even there.
    int held;
    int ticks; // Of play in this round.
    struct chaser sightings[CLASSIC_SIGHTINGS][CHASERS];
};

// Call it once a tick. Returns the stick of the player whose turn it is.
int maze_classic_pilot_steer(struct classic_pilot *pilot, const struct match *match,
                             enum skill skill);
