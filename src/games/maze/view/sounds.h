// What a tick of the classic game wants heard and felt.
#pragma once

#include "../rules/classic/match.h"

#include <flipcade/games/game.h>

void maze_add_cues(const struct match *match, struct game_output *output);
