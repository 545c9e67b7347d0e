#pragma once

#include "battle.h"

// Turns the latest tick into sound and rumble.
void battle_add_cues(const struct battle *battle, struct game_output *output);
