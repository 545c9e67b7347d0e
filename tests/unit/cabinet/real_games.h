#pragma once

#include <flipcade/games/game.h>

#define REAL_GAME_COUNT 2

// The games that ship, with their content from the build folder. Aborts if that cannot be read.
const struct installed_game *real_games(void);
