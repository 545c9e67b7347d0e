// What each player did best, for the results.
#pragma once

#include "../rules/state.h"

#include <flipcade/game.h>

struct feat pool_feat(const struct pool *pool, int seat);
