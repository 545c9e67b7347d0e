// What the latest tick sounds and feels like.
#pragma once

#include "../rules/state.h"

#include <flipcade/game.h>

void battle_add_output(const struct battle *battle, struct game_output *output);
