// Pearls surface in strings, circle the centre, drift outwards and sink.
#include "current.h"

#include <assert.h>

#define FULL_CURRENT (UNITS(TURN) / (12 * TICKS_PER_SECOND))
// The current takes two seconds to reverse.
#define CURRENT_CHANGE (FULL_CURRENT / TICKS_PER_SECOND)
#define DRIFT (UNITS(4) / TICKS_PER_SECOND)

#define STRING_TICKS 50
#define STRING_PEARLS 4
#define STRING_NEAREST 30
#define STRING_FURTHEST 55
// Between neighbours: 9 units, as a share of a circle of radius 1, which is 6.28 units round.
#define STRING_SPACING (9 * TURN * 100 / 628)
#define FIRST_STRINGS 4

struct drifter drifter_placed(int32_t bearing, int32_t distance)
{
    bearing = wrap_int(bearing, UNITS(TURN));
    struct vector at = place_from_centre(bearing / FIXED_ONE, distance);
    return (struct drifter){.bearing = bearing, .distance = distance, .at = at, .was = at};
}

void drifter_move(struct drifter *drifter, int32_t turn, int32_t outwards)
{
    struct drifter moved = drifter_placed(drifter->bearing + turn, drifter->distance + outwards);
    moved.was = drifter->at;
    moved.age = drifter->age + 1;
    *drifter = moved;
}

static int free_places(const struct pool *pool)
{
    int count = 0;
    for (int i = 0; i < MAX_PEARLS; i++) {
        count += !pool->pearls[i].live;
    }
    return count;
}

static struct drifter pearl_of_string(int bearing, int distance, int index)
{
    return drifter_placed(UNITS(bearing + index * STRING_SPACING / distance), UNITS(distance));
}

static bool has_room_for_string(const struct pool *pool, int bearing, int distance)
{
    for (int index = 0; index < STRING_PEARLS; index++) {
        struct vector at = pearl_of_string(bearing, distance, index).at;
        for (int i = 0; i < MAX_PEARLS; i++) {
            if (pool->pearls[i].live &&
                places_within(pool->pearls[i].drift.at, at, UNITS(2 * PEARL_RADIUS))) {
                return false;
            }
        }
    }
    return free_places(pool) >= STRING_PEARLS;
}

// Returns false, and does nothing, if the string would lie on other pearls or be too many.
static bool surface_string(struct pool *pool, int bearing)
{
    int distance = random_between(&pool->random, STRING_NEAREST, STRING_FURTHEST);
    if (!has_room_for_string(pool, bearing, distance)) {
        return false;
    }
    pool_report(pool, (struct event){.kind = EVENT_SURFACED,
                                     .at = place_from_centre(bearing, UNITS(distance))});
    for (int i = 0, placed = 0; placed < STRING_PEARLS; i++) {
        if (!pool->pearls[i].live) {
            pool->pearls[i] = (struct pearl){true, pearl_of_string(bearing, distance, placed++)};
        }
    }
    return true;
}

int random_bearing(struct pool *pool)
{
    return random_between(&pool->random, 0, TURN - 1);
}

void current_surface_ring(struct pool *pool, int strings)
{
    int bearing = random_bearing(pool);
    for (int i = 0; i < strings; i++) {
        surface_string(pool, bearing + i * TURN / strings);
    }
}

void current_start(struct pool *pool)
{
    for (int i = 0; i < MAX_PEARLS; i++) {
        pool->pearls[i] = (struct pearl){0};
    }
    current_surface_ring(pool, FIRST_STRINGS);
    pool->string_wait = STRING_TICKS;
}

void current_tick(struct pool *pool)
{
    int32_t wanted = pool->tide % 2 == 0 ? FULL_CURRENT : -FULL_CURRENT;
    wanted += wanted * pool->edition.extra_current_percent / 100;
    int32_t drift = DRIFT + DRIFT * pool->edition.extra_drift_percent / 100;
    pool->current += clamp_int(wanted - pool->current, -CURRENT_CHANGE, CURRENT_CHANGE);
    for (int i = 0; i < MAX_PEARLS; i++) {
        struct pearl *pearl = &pool->pearls[i];
        if (pearl->live) {
            drifter_move(&pearl->drift, pool->current, drift);
            pearl->live = pearl->drift.distance < SINKING_DISTANCE;
        }
    }

    pool->string_wait = max_int(pool->string_wait - 1, 0);
    if (pool->stage <= STAGE_TIDE && pool->string_wait == 0 && pool->vent_wait == 0 &&
        surface_string(pool, random_bearing(pool))) {
        pool->string_wait = STRING_TICKS;
    }
}
