// The picture of a game of Rush, Shoal or Food Chain.
#pragma once

#include <flipcade/games/game.h>

void maze_arena_describe(const void *memory, const struct game_view *view, struct scene *scene);
void maze_arena_rehearse(const void *state, struct scene *scene);
void maze_arena_rehearse_for_table(const void *state, struct scene *scene);
