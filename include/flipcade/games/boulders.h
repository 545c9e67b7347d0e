// Stone Rain: blast the boulders before they reach the bunkers.
#pragma once

#include <flipcade/games/game.h>

extern const struct game_type boulders_game;
extern const struct game_mode boulders_classic;
