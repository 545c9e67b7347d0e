// Pearl Snatch: four octopuses reach into a whirlpool for pearls, and rob each other.
#pragma once

#include <flipcade/games/game.h>

extern const struct game_type pearls_game;
extern const struct game_mode pearls_classic;
