// Keeps a classic game's decoration and sound in step with its rules.
#pragma once

#include "moment.h"

// Call it when the game starts, and after each tick.
void maze_classic_follow(struct classic_state *state, struct game_output *output);
