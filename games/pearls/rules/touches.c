// Stings come first, then thefts, then pearls. Each is judged for all seats from the same moment,
// and where two seats have an equal claim neither wins, so the order of the seats never matters.
#include "touches.h"

#include "arms.h"
#include "current.h"
#include "hazards.h"

// Both arms stand still for this long, so that everyone sees the theft.
#define THEFT_TICKS 10
#define PEARL_REACH UNITS(ARM_RADIUS + PEARL_RADIUS)

static bool is_growing(const struct arm *arm)
{
    return arm->state == ARM_REACHING;
}

static void sting(struct pool *pool, int seat)
{
    struct arm *arm = &pool->octopuses[seat].arm;
    struct vector at;
    if (hazard_strikes(pool, arm, &at)) {
        pool_report(pool, (struct event){EVENT_STUNG, seat, at, arm->haul});
        arm->haul = 0;
        arm_turn_back(arm, STING_TICKS);
    }
}

// The rivals whose laden arms this seat's tip touches.
static seat_set victims_of(const struct pool *pool, int seat)
{
    const struct arm *arm = &pool->octopuses[seat].arm;
    seat_set victims = 0;
    for (int rival = 0; rival < MAX_PLAYERS && is_growing(arm); rival++) {
        const struct arm *other = &pool->octopuses[rival].arm;
        if (rival != seat && other->haul > 0 &&
            arm_passes(other, arm_tip(arm), UNITS(2 * ARM_RADIUS))) {
            victims |= SEAT(rival);
        }
    }
    return victims;
}

// The thief takes as many pearls as it can carry.
static void steal(struct pool *pool, int thief, int victim)
{
    struct arm *arm = &pool->octopuses[thief].arm;
    struct arm *robbed = &pool->octopuses[victim].arm;
    int taken = min_int(robbed->haul, MAX_HAUL - arm->haul);
    robbed->haul -= taken;
    arm->haul += taken;
    pool->octopuses[thief].deeds.pearls_stolen += taken;
    // Nobody wants to wait while one computer robs another.
    if (taken == MAX_HAUL && pool->people & (SEAT(thief) | SEAT(victim))) {
        pool->spotlight = pool->edition.spotlight_ticks;
    }
    pool_report(pool, (struct event){EVENT_STOLE, thief, arm_tip(arm), taken, .victim = victim});
}

// A theft takes exactly two arms, of which one touches the other. Any other tangle is a clash:
// the arms pull home with what they have.
static void resolve_thefts(struct pool *pool)
{
    seat_set victims[MAX_PLAYERS];
    int touches[MAX_PLAYERS] = {0}; // Given and received.
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        victims[seat] = victims_of(pool, seat);
        touches[seat] += seat_count(victims[seat]);
        for (int rival = 0; rival < MAX_PLAYERS; rival++) {
            touches[rival] += (victims[seat] & SEAT(rival)) != 0;
        }
    }
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct arm *arm = &pool->octopuses[seat].arm;
        if (victims[seat] != 0) {
            int victim = __builtin_ctz(victims[seat]);
            if (touches[seat] == 1 && touches[victim] == 1) {
                steal(pool, seat, victim);
            } else {
                pool_report(pool, (struct event){EVENT_CLASHED, seat, arm_tip(arm)});
            }
        }
        if (touches[seat] > 0) {
            arm_turn_back(arm, THEFT_TICKS);
        }
    }
}

// The seat whose tip is nearest, of those that can take the pearl; -1 for none, or for a tie.
static int picker_of(const struct pool *pool, const struct pearl *pearl)
{
    int picker = -1;
    int64_t least = (int64_t)PEARL_REACH * PEARL_REACH;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct arm *arm = &pool->octopuses[seat].arm;
        if (is_growing(arm) && arm->haul < MAX_HAUL) {
            int64_t distance = distance_squared(arm_tip(arm), pearl->drift.at);
            if (distance <= least) {
                picker = distance < least ? seat : -1;
                least = distance;
            }
        }
    }
    return picker;
}

void touches_resolve(struct pool *pool)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        sting(pool, seat);
    }
    resolve_thefts(pool);
    for (int i = 0; i < MAX_PEARLS; i++) {
        struct pearl *pearl = &pool->pearls[i];
        int seat = pearl->live && drifter_is_up(&pearl->drift) ? picker_of(pool, pearl) : -1;
        if (seat >= 0) {
            pearl->live = false;
            int haul = ++pool->octopuses[seat].arm.haul;
            pool_report(pool, (struct event){EVENT_PICKED, seat, pearl->drift.at, haul});
        }
    }
}
