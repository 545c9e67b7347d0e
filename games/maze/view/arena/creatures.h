// All that moves in the maze of Rush, Shoal or Food Chain, in the units of the stage.
#pragma once

#include "show.h"

void maze_creatures_describe(struct scene *scene, const struct stage *stage,
                             const struct arena_state *state);
void maze_creatures_rehearse(struct scene *scene, const struct arena *arena);
// Where a fish is drawn, in the maze. The fish of a shoal are drawn apart where they would hide
// each other.
struct point maze_fish_point(const struct stage *stage, const struct arena_state *state, int seat);
float maze_fish_scale(const struct arena *arena, int size);
float maze_hunter_scale(const struct arena *arena);
