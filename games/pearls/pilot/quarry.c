// Gives every pearl and every laden arm a cost, which is roughly the length of arm that it takes
// to get there, less an allowance for the pearls that it leads to. The cheapest is the quarry.
#include "quarry.h"

#include "../rules/arms.h"
#include "../rules/current.h"

#include <flipcade/drawing.h>

#define STEP_UNITS fixed_to_float(ARM_STEP)
// Of the tightest curl that an arm can make, at one turn a second.
#define CURL_RADIUS (STEP_UNITS * TICKS_PER_SECOND / FULL_TURN)
#define ALLOWANCE_PER_PEARL 16.0F
#define FOLLOW_ON_DISTANCE 32.0F
#define URCHIN_DETOUR 30.0F
#define THEFT_STRIDE 6

// The length of arm that it takes to reach a point, or INFINITY.
static float way_to(const struct pool *pool, int seat, struct point goal)
{
    const struct arm *arm = &pool->octopuses[seat].arm;
    struct point tip = vector_to_point(arm_tip(arm));
    float way = point_distance(tip, goal);
    float direction = angle_towards(tip, goal);
    for (int i = 0; i < pool->hazard_count && pool->waters == WATERS_LAGOON; i++) {
        struct point urchin = vector_to_point(pool->hazards[i].at);
        float past =
            point_distance(tip, urchin) + point_distance(urchin, goal) - point_distance(tip, goal);
        way += past < 6 ? URCHIN_DETOUR : 0;
    }
    if (arm->state == ARM_REACHING) {
        float turn = fabsf(remainderf(direction - (float)arm->heading / TURN, 1)) * FULL_TURN;
        bool inside_curl =
            point_distance(tip, goal) + PEARL_RADIUS + ARM_RADIUS < 2 * CURL_RADIUS * sinf(turn);
        way += CURL_RADIUS * (inside_curl ? FULL_TURN : turn * turn / 2);
    }
    return way < STEP_UNITS * (MAX_STEPS - fixed_to_float(arm->length)) ? way : INFINITY;
}

// The pearls that lie just beyond this one, for a tip that comes from `from`.
static int pearls_beyond(const struct pool *pool, struct point from, struct point at)
{
    float length = fmaxf(point_distance(from, at), 1);
    struct point ahead = {(at.x - from.x) / length, (at.y - from.y) / length};
    int count = 0;
    for (int i = 0; i < MAX_PEARLS; i++) {
        struct point other = vector_to_point(pool->pearls[i].drift.at);
        float along = (other.x - at.x) * ahead.x + (other.y - at.y) * ahead.y;
        float aside = fabsf((other.x - at.x) * ahead.y - (other.y - at.y) * ahead.x);
        count += pool->pearls[i].live && along > 1 && along < FOLLOW_ON_DISTANCE &&
                 aside < 4 + along / 2;
    }
    return count;
}

struct choice {
    struct quarry quarry;
    float cost;
};

static void consider_pearls(const struct pool *pool, int seat, const struct habits *habits,
                            struct choice *best)
{
    const struct arm *arm = &pool->octopuses[seat].arm;
    struct point tip = vector_to_point(arm_tip(arm));
    for (int i = 0; i < MAX_PEARLS; i++) {
        const struct pearl *pearl = &pool->pearls[i];
        if (!pearl->live || pearl->drift.age < habits->reaction_ticks ||
            pearl->drift.distance > SINKING_DISTANCE - UNITS(2)) {
            continue;
        }
        struct point at = vector_to_point(pearl->drift.at);
        int beyond = min_int(pearls_beyond(pool, tip, at), MAX_HAUL - 1 - arm->haul);
        float cost = way_to(pool, seat, at) - ALLOWANCE_PER_PEARL * beyond;
        if (cost < best->cost) {
            *best = (struct choice){{QUARRY_PEARL, i}, cost};
        }
    }
}

// A place on a rival's arm is worth going for if the arm, were it to pull home now, would still be
// there on arrival.
static void consider_theft(const struct pool *pool, int seat, int rival, struct choice *best)
{
    const struct arm *other = &pool->octopuses[rival].arm;
    int steps = other->length / FIXED_ONE;
    int gain = min_int(other->haul, MAX_HAUL - pool->octopuses[seat].arm.haul);
    for (int step = steps; step > 0; step -= THEFT_STRIDE) {
        float way = way_to(pool, seat, vector_to_point(other->path[step]));
        float ticks_left = (steps - step) * (4 + other->haul) / 8.0F + other->pause +
                           (other->state == ARM_REACHING ? 10 : 0);
        float cost = way - ALLOWANCE_PER_PEARL * gain;
        if ((way - 2 * ARM_RADIUS) / STEP_UNITS < ticks_left && cost < best->cost) {
            *best = (struct choice){{QUARRY_ARM, rival, step}, cost};
        }
    }
}

struct quarry quarry_choose(const struct pool *pool, int seat, const struct habits *habits,
                            const int laden_ticks[MAX_PLAYERS])
{
    int haul = pool->octopuses[seat].arm.haul;
    bool has_enough = haul > 0 && haul >= habits->least_haul;
    struct choice best = {.cost = has_enough ? habits->detour : INFINITY};
    if (!habits->only_steals) {
        consider_pearls(pool, seat, habits, &best);
    }
    for (int rival = 0; rival < MAX_PLAYERS; rival++) {
        if (rival != seat && laden_ticks[rival] > habits->reaction_ticks &&
            pool->octopuses[rival].arm.haul >= habits->least_theft) {
            consider_theft(pool, seat, rival, &best);
        }
    }
    return best.quarry;
}

bool quarry_is_there(const struct pool *pool, struct quarry quarry)
{
    if (quarry.kind == QUARRY_ARM) {
        const struct arm *arm = &pool->octopuses[quarry.index].arm;
        return arm->haul > 0 && arm->length >= UNITS(quarry.step);
    }
    return quarry.kind == QUARRY_PEARL && pool->pearls[quarry.index].live;
}

struct point quarry_point(const struct pool *pool, int seat, struct quarry quarry, float lead)
{
    if (quarry.kind == QUARRY_ARM) {
        return vector_to_point(pool->octopuses[quarry.index].arm.path[quarry.step]);
    }
    const struct drifter *drift = &pool->pearls[quarry.index].drift;
    float ticks = point_distance(vector_to_point(arm_tip(&pool->octopuses[seat].arm)),
                                 vector_to_point(drift->at)) /
                  STEP_UNITS;
    float bearing =
        (fixed_to_float(drift->bearing) + fixed_to_float(pool->current) * ticks * lead) / TURN;
    return point_along((struct point){0, 0}, bearing, fixed_to_float(drift->distance));
}
