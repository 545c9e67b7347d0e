// All that moves in the maze of Rush, Shoal or Food Chain, in the units of the stage.
#pragma once

#include "show.h"

void maze_creatures_describe(struct scene *scene, const struct stage *stage,
                             const struct arena_state *state);
void maze_creatures_rehearse(struct scene *scene, const struct arena *arena);
