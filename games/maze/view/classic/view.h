// The picture of a classic game.
#pragma once

#include <flipcade/game.h>

void maze_describe(const void *state, const struct game_view *view, struct scene *scene);
void maze_rehearse(const void *state, const struct game_view *view, struct scene *scene);
