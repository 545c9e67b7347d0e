// The picture of a game of Rush, Shoal or Food Chain.
#pragma once

#include <flipcade/game.h>

void maze_arena_describe(const void *memory, const struct game_view *view, struct scene *scene);
void maze_arena_rehearse(const void *memory, const struct game_view *view, struct scene *scene);
