// The program's own list of games, with their content, for tests that work a whole cabinet.
#pragma once

#include <flipcade/games/game.h>

const struct installed_game *real_games(void);
int real_game_count(void);
