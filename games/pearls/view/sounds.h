// What the latest tick sounds and feels like.
#pragma once

#include "../rules/state.h"

#include <flipcade/game.h>

void pool_add_output(const struct pool *pool, struct game_output *output);
