// Reaching, pulling home, and banking the haul on arrival.
#include "arms.h"

#include <assert.h>

// Between one reach and the next. It is longer after a reach that brought nothing, so that
// reaching at random is slow.
#define REST_TICKS 6
#define EMPTY_REST_TICKS 20
// A tap still makes a reach that can be seen.
#define LEAST_STEPS 8

int seat_heading(int seat)
{
    static const int headings[MAX_PLAYERS] = {0, TURN / 2, TURN / 4, 3 * TURN / 4};
    return headings[seat];
}

struct arm arm_at_home(int seat, int aim)
{
    return (struct arm){.aim = aim,
                        .path = {place_from_centre(seat_heading(seat), -ROOT_DISTANCE)}};
}

struct vector arm_place(const struct arm *arm, int32_t length)
{
    assert(length >= 0 && length <= UNITS(MAX_STEPS));
    struct vector from = arm->path[length / FIXED_ONE];
    int32_t share = length % FIXED_ONE;
    return share == 0 ? from : vector_blended(from, arm->path[length / FIXED_ONE + 1], share);
}

struct vector arm_tip(const struct arm *arm)
{
    return arm_place(arm, arm->length);
}

int haul_points(int haul)
{
    return haul * (haul + 1) / 2;
}

int pool_haul_points(const struct pool *pool, int haul)
{
    return haul_points(haul) * (pool->tide == TIDE_COUNT - 1 ? 2 : 1);
}

void arm_turn_back(struct arm *arm, int pause)
{
    arm->state = ARM_PULLING;
    arm->pause = max_int(arm->pause, pause);
}

static void grow(struct arm *arm, bool holding)
{
    int steps = arm->length / FIXED_ONE;
    struct vector next = place_along(arm->path[steps], arm->heading, ARM_STEP);
    bool at_rim = !places_within(next, (struct vector){0, 0}, UNITS(POOL_RADIUS - ARM_RADIUS));
    if ((!holding && steps >= LEAST_STEPS) || steps == MAX_STEPS || at_rim ||
        arm->haul == MAX_HAUL) {
        arm_turn_back(arm, 0);
        return;
    }
    arm->path[steps + 1] = next;
    arm->length += FIXED_ONE;
}

static void bank(struct pool *pool, int seat)
{
    struct octopus *octopus = &pool->octopuses[seat];
    int haul = octopus->arm.haul;
    int points = pool_haul_points(pool, haul);
    octopus->points += points;
    octopus->deeds.pearls_banked += haul;
    octopus->deeds.full_hauls += haul == MAX_HAUL;
    octopus->deeds.best_haul = max_int(octopus->deeds.best_haul, haul);
    octopus->arm.haul = 0;
    pool_report(pool, (struct event){EVENT_BANKED, seat, octopus->arm.path[0], haul, points});
}

// An empty arm comes home twice as fast as it grew, and one with four pearls just as fast.
static void pull(struct pool *pool, int seat)
{
    struct arm *arm = &pool->octopuses[seat].arm;
    arm->length = max_int(arm->length - UNITS(8) / (4 + arm->haul), 0);
    if (arm->length > 0) {
        return;
    }
    arm->state = ARM_HOME;
    arm->pause = arm->haul > 0 ? REST_TICKS : EMPTY_REST_TICKS;
    if (arm->haul > 0) {
        bank(pool, seat);
    }
}

void arm_tick(struct pool *pool, int seat, bool holding)
{
    struct arm *arm = &pool->octopuses[seat].arm;
    arm->length_before = arm->length;
    if (arm->pause > 0) {
        arm->pause--;
        return;
    }
    if (arm->state == ARM_HOME && holding) {
        arm->state = ARM_REACHING;
        arm->heading = seat_heading(seat) + arm->aim;
        pool_report(pool, (struct event){EVENT_REACHED, seat, arm->path[0]});
    }
    if (arm->state == ARM_REACHING) {
        grow(arm, holding);
    }
    if (arm->state == ARM_PULLING) {
        pull(pool, seat);
    }
}
