// Moves the classic chasers.
#pragma once

#include "round.h"

// Puts a chaser where it begins a round.
void maze_chaser_place(struct round *round, const struct maze *maze, enum chaser_id id);
// One sub-step.
void maze_chaser_advance(struct round *round, const struct maze *maze, enum chaser_id id);
// Lets one that waits in the house go.
void maze_chaser_release(struct round *round, const struct maze *maze, enum chaser_id id);
// Turns one that has been eaten into a pair of eyes.
void maze_chaser_send_home(struct round *round, const struct maze *maze, enum chaser_id id);
int maze_chaser_speed(const struct round *round, const struct maze *maze, enum chaser_id id);
