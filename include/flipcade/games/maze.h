// Glimmer Gulp, the maze game.
#pragma once

#include <flipcade/games/game.h>

extern const struct game_type maze_game;
extern const struct game_mode maze_classic, maze_rush, maze_food_chain, maze_shoal;

// Checks a maze file of whichever kind it says it is.
bool maze_check_any_kind(struct content_file file, struct error *error);
