// The words over the maze in Rush, Shoal and Food Chain.
#pragma once

#include "../tags.h"
#include "show.h"

// The feast's counter, a hint, names and points. They go under the fish and the hunters, since they
// must hide nobody. Points fly to `scores`, which are in the units of the stage.
void maze_callouts_describe(struct tags *tags, const struct arena_state *state,
                            const struct game_view *view, const struct point scores[MAX_PLAYERS]);
// Before and after play, over everything.
void maze_callouts_describe_banner(struct scene *scene, const struct stage *stage,
                                   const struct arena *arena, bool cocktail);
