// How a stick, a trackball or a finger moves a sight.
#pragma once

#include "state.h"

// Number `place`, from 0, of a row of `places` sights.
struct body sight_placed(const struct field *field, int place, int places);
void sight_move(const struct field *field, struct player *player, const struct player_input *input);
