#pragma once

#include <flipcade/games/game.h>

extern const struct game_type maze_game;
extern const struct game_mode maze_classic;
