// Glimmer Gulp, the maze game.
#pragma once

#include <flipcade/game.h>

extern const struct mode_code maze_classic, maze_rush, maze_food_chain, maze_shoal;
