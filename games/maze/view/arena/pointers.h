// What guides the eye in Rush, Shoal and Food Chain: where you are, where to go, what to keep out
// of, and what caught you.
#pragma once

#include "show.h"

// Over the walls and glimmers, and under all that swims.
void maze_pointers_describe_under(struct scene *scene, const struct stage *stage,
                                  const struct arena_state *state);
void maze_pointers_describe_over(struct scene *scene, const struct stage *stage,
                                 const struct arena_state *state);
void maze_pointers_rehearse(struct scene *scene, const struct arena *arena);
