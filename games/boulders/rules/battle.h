// A game of Stone Rain from start to end. This is all that the cabinet's side needs of the rules.
#pragma once

#include "state.h"

#define INTRO_TICKS 130
#define DEFEAT_TICKS 220

void battle_start(struct battle *battle, const struct game_options *options);
void battle_tick(struct battle *battle, const struct game_input *input);
seat_set battle_open_seats(const struct battle *battle);
struct game_status battle_status(const struct battle *battle);
