// What each player did best, for the results.
#pragma once

#include "../rules/state.h"

#include <flipcade/game.h>

struct feat battle_feat(const struct battle *battle, int seat);
