// Steering. It bends an arm that is growing, and otherwise aims the next reach.
#pragma once

#include "state.h"

// In a tick: one turn a second.
#define FASTEST_TURN (TURN / TICKS_PER_SECOND)
// To either side of the centre.
#define WIDEST_AIM (TURN / 6)

void helm_steer(struct octopus *octopus, const struct player_input *input);
