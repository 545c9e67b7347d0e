// Each pool's one hazard. The lagoon's urchins sting a tip, so steer round them. The kelp's eel
// bites a laden arm, so haul behind it. The crater's vent scalds the middle, and then throws
// out all the pearls at once, so wait and pounce.
#pragma once

#include "state.h"

#define URCHIN_RADIUS 9
#define EEL_RADIUS 5
#define EEL_DISTANCE 88
// The eel swims against the current, at this many times its speed.
#define EEL_PACE 2
#define VENT_RADIUS 56
#define VENT_TICKS 280
#define VENT_WARNING_TICKS 80

// Call before each tide, when `match`, `tide` and `waters` are set.
void hazards_begin_tide(struct pool *pool);
void hazards_tick(struct pool *pool);
// Whether a hazard has hold of this arm now, and where.
bool hazard_strikes(const struct pool *pool, const struct arm *arm, struct vector *at);

// Whether this is a tide with nothing to fear.
static inline bool pool_is_calm(const struct pool *pool)
{
    return pool->edition.always_calm ||
           (pool->edition.calm_start && pool->match == 1 && pool->tide == 0);
}
