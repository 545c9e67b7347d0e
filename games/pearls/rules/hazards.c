// Brings urchins, the eel and the vent into the pool, moves them, and says whom they strike.
#include "hazards.h"

#include "arms.h"
#include "current.h"

#define URCHIN_DISTANCE UNITS(64)
#define ERUPTION_STRINGS 6

// The first sits in the centre. The second circles, and the third comes up opposite it.
static void add_urchin(struct pool *pool)
{
    int count = pool->hazard_count++;
    pool->hazards[count] =
        count == 0 ? drifter_placed(0, 0)
                   : drifter_placed(count == 1 ? UNITS(random_bearing(pool))
                                               : pool->hazards[1].bearing + UNITS(TURN / 2),
                                    URCHIN_DISTANCE);
}

void hazards_begin_tide(struct pool *pool)
{
    if (pool->tide == 0) {
        pool->hazard_count = pool->vent_wait = 0;
    }
    if (pool_is_calm(pool)) {
        return;
    }
    if (pool->waters == WATERS_LAGOON) {
        add_urchin(pool);
    } else if (pool->waters == WATERS_CRATER) {
        pool->vent_wait = VENT_TICKS / 2;
    } else if (pool->hazard_count == 0) {
        pool->hazards[pool->hazard_count++] =
            drifter_placed(UNITS(random_bearing(pool)), UNITS(EEL_DISTANCE));
    }
}

void hazards_tick(struct pool *pool)
{
    int32_t turn = pool->waters == WATERS_KELP ? -EEL_PACE * pool->current : pool->current;
    for (int i = 0; i < pool->hazard_count; i++) {
        drifter_move(&pool->hazards[i], turn, 0);
    }
    if (pool->vent_wait == 0 || pool->stage != STAGE_TIDE) {
        return;
    }
    if (--pool->vent_wait == VENT_WARNING_TICKS) {
        pool_report(pool, (struct event){.kind = EVENT_RUMBLED});
    } else if (pool->vent_wait == 0) {
        pool->vent_wait = VENT_TICKS;
        pool_report(pool, (struct event){.kind = EVENT_ERUPTED});
        current_surface_ring(pool, ERUPTION_STRINGS);
    }
}

bool hazard_strikes(const struct pool *pool, const struct arm *arm, struct vector *at)
{
    *at = arm_tip(arm);
    if (pool->vent_wait == VENT_TICKS && pool->stage == STAGE_TIDE && pool->stage_ticks > 0) {
        return arm->state != ARM_HOME &&
               places_within(*at, (struct vector){0, 0}, UNITS(VENT_RADIUS));
    }
    for (int i = 0; i < pool->hazard_count; i++) {
        const struct drifter *hazard = &pool->hazards[i];
        if (!drifter_is_up(hazard)) {
            continue;
        }
        if (pool->waters == WATERS_KELP && arm->haul > 0 &&
            arm_passes(arm, hazard->at, UNITS(EEL_RADIUS + ARM_RADIUS))) {
            *at = hazard->at;
            return true;
        }
        if (pool->waters == WATERS_LAGOON && arm->state == ARM_REACHING &&
            places_within(*at, hazard->at, UNITS(URCHIN_RADIUS + ARM_RADIUS))) {
            return true;
        }
    }
    return false;
}
