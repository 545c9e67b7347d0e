// Lets the classic chasers out of their house.
#pragma once

#include "round.h"

void maze_house_count_dot(struct round *round);
// Every sub-step: frees those whose count of dots has been reached.
void maze_house_check_counts(struct round *round, const struct maze *maze);
// Every tick: frees the next one if no dot has been eaten for a while.
void maze_house_check_idling(struct round *round, const struct maze *maze);
