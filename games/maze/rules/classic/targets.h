// The classic chasers' choice of way.
#pragma once

#include "round.h"

// Where a living chaser aims when it plans for `tile`.
struct spot maze_chaser_target(const struct round *round, enum chaser_id id, struct spot tile);
// The exit that it will take from `tile`, the next one on its way.
enum direction maze_chaser_plan(struct round *round, const struct maze *maze, enum chaser_id id,
                                struct spot tile);
