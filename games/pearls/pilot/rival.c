// A rival looks up now and then to choose a quarry, and in between steers for it, round any
// urchin. It lets go when it has enough, when nothing more is near, or when danger comes close.
#include "rival.h"

#include "../rules/arms.h"
#include "../rules/current.h"
#include "../rules/hazards.h"
#include "../rules/helm.h"

#include <flipcade/drawing.h>
#include <limits.h>
#include <stdlib.h>

// In turns: the error that is not worth steering for, and the one at which a reach may start.
#define STEERING_SLACK 0.008F
#define AIMED_WELL 0.03F
#define URCHIN_CLEARANCE (URCHIN_RADIUS + ARM_RADIUS + 5.0F)
#define URCHIN_NOTICE 48.0F
#define THIEF_NOTICE 26

static bool thief_is_near(const struct pool *pool, int seat)
{
    const struct arm *arm = &pool->octopuses[seat].arm;
    for (int rival = 0; rival < MAX_PLAYERS; rival++) {
        const struct arm *other = &pool->octopuses[rival].arm;
        if (rival == seat || other->state != ARM_REACHING) {
            continue;
        }
        struct vector coming = place_along(arm_tip(other), other->heading, UNITS(THIEF_NOTICE));
        for (int step = arm->length / FIXED_ONE; step > 0; step -= 4) {
            if (places_within(coming, arm->path[step], UNITS(THIEF_NOTICE))) {
                return true;
            }
        }
    }
    return false;
}

// How long it is until the eel crosses in front of the octopus, or the vent erupts.
static int ticks_of_safety(const struct pool *pool, const struct arm *arm)
{
    if (pool->waters != WATERS_KELP || pool->hazard_count == 0 || pool->current == 0) {
        return pool->vent_wait > 0 ? pool->vent_wait : INT_MAX;
    }
    int ahead = arm->facing + TURN / 2 - pool->hazards[0].bearing / FIXED_ONE;
    return UNITS(wrap_int(pool->current > 0 ? -ahead : ahead, TURN)) /
           abs(EEL_PACE * pool->current);
}

// Whether a haul could no longer be brought to safety, were the arm to go on for a little.
static bool hazard_is_near(const struct pool *pool, const struct arm *arm,
                           const struct habits *habits)
{
    int steps = max_int(arm->length / FIXED_ONE, pool->edition.tap_steps);
    int needed = pool->waters == WATERS_KELP ? steps * (5 + arm->haul) / 8 + 14 : steps / 2;
    return ticks_of_safety(pool, arm) <
           needed + habits->caution_ticks + (arm->state == ARM_HOME ? 30 : 0);
}

static float random_error(struct rival *rival, float most)
{
    return most * random_between(&rival->random, -100, 100) / 100;
}

static void look_up(struct rival *rival, const struct pool *pool, int seat,
                    const struct habits *habits)
{
    const struct arm *arm = &pool->octopuses[seat].arm;
    rival->look_wait = habits->reaction_ticks;
    rival->quarry = quarry_choose(pool, seat, habits, rival->laden_ticks);
    rival->error.x = random_error(rival, habits->aim_error);
    rival->error.y = random_error(rival, habits->aim_error);
    bool afraid = habits->wary && arm->haul >= max_int(habits->least_haul, 2) &&
                  rival->quarry.kind != QUARRY_ARM && thief_is_near(pool, seat);
    rival->letting_go =
        rival->quarry.kind == QUARRY_NONE || afraid || hazard_is_near(pool, arm, habits);
}

// If an urchin is in the way, turns the direction to pass it on the side that the arm is making
// for.
static float clear_of_urchins(const struct pool *pool, const struct arm *arm, struct point goal)
{
    struct point tip = vector_to_point(arm_tip(arm));
    float direction = angle_towards(tip, goal);
    for (int i = 0; i < pool->hazard_count && pool->waters == WATERS_LAGOON; i++) {
        struct point urchin = vector_to_point(pool->hazards[i].at);
        float distance = point_distance(tip, urchin);
        float half_width = asinf(fminf(URCHIN_CLEARANCE / distance, 1)) / FULL_TURN;
        float towards = angle_towards(tip, urchin);
        float aside = remainderf(direction - towards, 1);
        if (distance < URCHIN_NOTICE && fabsf(aside) < half_width) {
            float side = arm->state == ARM_REACHING
                             ? remainderf((float)arm->heading / TURN - towards, 1)
                             : aside;
            direction = towards + copysignf(half_width, side);
        }
    }
    return direction;
}

// How far the arm should turn clockwise, in turns.
static float turn_needed(const struct rival *rival, const struct pool *pool, int seat,
                         const struct habits *habits)
{
    const struct arm *arm = &pool->octopuses[seat].arm;
    struct point goal = point_along(vector_to_point(arm_tip(arm)), (float)arm->heading / TURN, 1);
    if (quarry_is_there(pool, rival->quarry)) {
        goal = quarry_point(pool, seat, rival->quarry, habits->lead);
        goal = (struct point){goal.x + rival->error.x, goal.y + rival->error.y};
    } else if (arm->state == ARM_HOME) {
        return 0;
    }
    float direction = clear_of_urchins(pool, arm, goal);
    if (arm->state == ARM_REACHING) {
        return remainderf(direction - (float)arm->heading / TURN, 1);
    }
    int aim = (int)(remainderf(direction - (float)arm->facing / TURN, 1) * TURN);
    return (float)(clamp_int(aim, -WIDEST_AIM, WIDEST_AIM) - arm->aim) / TURN;
}

struct player_input rival_play(struct rival *rival, const struct pool *pool, int seat,
                               const struct habits *habits)
{
    const struct arm *arm = &pool->octopuses[seat].arm;
    if (!rival->started) {
        rival->started = true;
        rival->random = random_seeded(pool->random.state + seat);
    }
    for (int other = 0; other < MAX_PLAYERS; other++) {
        rival->laden_ticks[other] =
            pool->octopuses[other].arm.haul > 0 ? rival->laden_ticks[other] + 1 : 0;
    }
    if (pool->spotlight > 0) {
        return (struct player_input){.held = arm->state == ARM_REACHING ? HELD_FIRE : 0};
    }
    if (arm->state == ARM_PULLING) {
        rival->rest_ticks =
            random_between(&rival->random, habits->rest_ticks / 2, habits->rest_ticks);
        rival->look_wait = 0;
        return (struct player_input){0};
    }
    // Going on along a string takes no thought. Losing a quarry to somebody else does.
    bool on_a_string = arm->haul > 0 && !quarry_is_there(pool, rival->quarry);
    if (--rival->look_wait <= 0 || on_a_string) {
        look_up(rival, pool, seat, habits);
    }

    float turn = turn_needed(rival, pool, seat, habits);
    int held = turn > STEERING_SLACK ? HELD_RIGHT : turn < -STEERING_SLACK ? HELD_LEFT : 0;
    bool holds = arm->state == ARM_REACHING
                     ? !rival->letting_go && arm->haul < habits->most_haul
                     : --rival->rest_ticks <= 0 && fabsf(turn) < AIMED_WELL && !rival->letting_go &&
                           quarry_is_there(pool, rival->quarry);
    return (struct player_input){.held = held | (holds ? HELD_FIRE : 0)};
}
