// Reaching, pulling home, and banking the haul on arrival.
#include "arms.h"
#include "current.h"
#include "helm.h"

#include <assert.h>
#include <stdlib.h>

// Between one reach and the next. It is longer after a reach that brought nothing, so that
// reaching at random is slow.
#define REST_TICKS 6
#define EMPTY_REST_TICKS 20
// How far from its tip a tapped arm notices a pearl.
#define SEEKING_DISTANCE UNITS(44)

// The seats are at the bottom, top, left and right, or in the corner at the left hand of each.
struct arm arm_at_home(const struct edition *edition, int seat, int aim)
{
    static const int sides[MAX_PLAYERS] = {0, TURN / 2, TURN / 4, 3 * TURN / 4};
    int facing = sides[seat] + (edition->seats_in_corners ? TURN / 8 : 0);
    return (struct arm){
        .facing = facing, .aim = aim, .path = {place_from_centre(facing, -ROOT_DISTANCE)}};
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

bool arm_passes(const struct arm *arm, struct vector place, int32_t distance)
{
    for (int step = arm->length / FIXED_ONE; step >= 0; step--) {
        if (places_within(place, arm->path[step], distance)) {
            return true;
        }
    }
    return false;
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

// Bends the arm towards the nearest pearl that lies ahead of it.
static void seek(const struct pool *pool, struct arm *arm)
{
    int64_t least = (int64_t)SEEKING_DISTANCE * SEEKING_DISTANCE;
    int turn = 0;
    for (int i = 0; i < MAX_PEARLS; i++) {
        const struct drifter *drift = &pool->pearls[i].drift;
        int64_t distance = distance_squared(arm_tip(arm), drift->at);
        if (pool->pearls[i].live && drifter_is_up(drift) && distance < least) {
            int towards = shortest_turn(heading_towards(arm_tip(arm), drift->at) - arm->heading);
            if (abs(towards) < TURN / 8) {
                least = distance;
                turn = towards;
            }
        }
    }
    arm->heading += clamp_int(turn, -FASTEST_TURN, FASTEST_TURN);
}

static void grow(const struct pool *pool, struct arm *arm, bool holding)
{
    int steps = arm->length / FIXED_ONE;
    bool tapped =
        !holding && steps < pool->edition.tap_steps && !(pool->edition.taps_seek && arm->haul > 0);
    if (tapped && pool->edition.taps_seek) {
        seek(pool, arm);
    }
    struct vector next = place_along(arm->path[steps], arm->heading, ARM_STEP);
    bool at_rim = !places_within(next, (struct vector){0, 0}, UNITS(POOL_RADIUS - ARM_RADIUS));
    if ((!holding && !tapped) || steps == MAX_STEPS || at_rim || arm->haul == MAX_HAUL) {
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
        arm->heading = arm->facing + arm->aim;
        pool_report(pool, (struct event){EVENT_REACHED, seat, arm->path[0]});
    }
    if (arm->state == ARM_REACHING) {
        grow(pool, arm, holding);
    }
    if (arm->state == ARM_PULLING) {
        pull(pool, seat);
    }
}
