#pragma once

#include "match.h"

// Zeroed at first.
struct maze_pilot {
    struct random whim;
    int round_number;
    struct spot tile; // Where it last thought.
    int patience;     // Ticks until it thinks again even there.
    int held;
};

struct game_input maze_pilot_steer(struct maze_pilot *pilot, const struct match *match,
                                   const struct maze *maze);
