// The whirlpool's current, and the pearls and urchins that it carries.
#pragma once

#include "state.h"

#define PEARL_RADIUS 4
#define URCHIN_RADIUS 9
// A pearl or an urchin can be seen coming up for this long before it can be touched.
#define SURFACING_TICKS 24
// Pearls sink again this far from the centre, so that none drifts into an idle octopus's reach.
#define SINKING_DISTANCE UNITS(80)

static inline bool drifter_is_up(const struct drifter *drifter)
{
    return drifter->age >= SURFACING_TICKS;
}

// Clears the pool for a new match, and puts the first pearls and the central urchin in it.
void current_start(struct pool *pool);
void current_add_urchin(struct pool *pool);
void current_tick(struct pool *pool);
