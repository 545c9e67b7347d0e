// Begins and advances a classic round.
#pragma once

#include "round.h"

void maze_round_begin(struct round *round, const struct maze *maze, const struct level *level,
                      const struct board *board, uint32_t seed);
void maze_round_tick(struct round *round, const struct maze *maze, int held);
