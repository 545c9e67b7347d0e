// A fish that is steered with a stick.
#pragma once

#include "mover.h"

struct hero {
    struct mover mover;
    int32_t held;   // The stick in the latest tick.
    int32_t wanted; // A turn that waits for its opening.
    int32_t turned; // Whether it has turned in this tile already.
    int32_t bite;   // For how many sub-steps the dot in this tile stops it.
    int32_t stall;  // How many of those are still to come.
};

void maze_hero_read_stick(struct hero *hero, int held);
// One sub-step. Returns whether the hero entered a new tile.
bool maze_hero_advance(struct hero *hero, const struct maze *maze, int speed);
// The next move: diagonal round a corner, and nothing against a wall.
struct spot maze_hero_step(const struct hero *hero, const struct maze *maze);
