// The whirlpool's current, and the pearls that it carries.
#pragma once

#include "state.h"

#define PEARL_RADIUS 4
// A pearl or a hazard can be seen coming up for this long before it can be touched.
#define SURFACING_TICKS 24
// Pearls sink again this far from the centre, so that none drifts into an idle octopus's reach.
#define SINKING_DISTANCE UNITS(80)

static inline bool drifter_is_up(const struct drifter *drifter)
{
    return drifter->age >= SURFACING_TICKS;
}

struct drifter drifter_placed(int32_t bearing, int32_t distance);
void drifter_move(struct drifter *drifter, int32_t turn, int32_t outwards);
int random_bearing(struct pool *pool);

// Clears the pool for a new match, and puts the first pearls in it.
void current_start(struct pool *pool);
// Brings up so many strings, evenly round the centre, as far as there is room for them.
void current_surface_ring(struct pool *pool, int strings);
void current_tick(struct pool *pool);
