// The rules' two ways of drawing a random number.
#pragma once

#include "state.h"

static inline bool chance(struct battle *battle, int percent)
{
    return random_between(&battle->random, 1, 100) <= percent;
}

// From `low` to `high` whole units, and anywhere between them.
static inline int32_t random_units(struct battle *battle, int low, int high)
{
    return random_between(&battle->random, UNITS(low), UNITS(high));
}
