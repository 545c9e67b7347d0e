// The capsule that a saucer drops. It floats down, and gives its power to whoever shoots it.
#pragma once

#include "../state.h"

#define CAPSULE_RADIUS 8
#define POWER_TICKS (9 * TICKS_PER_SECOND)
#define SLOW_TICKS (6 * TICKS_PER_SECOND)

// Drops the saucer's capsule, if it has one and no other is in the air.
void capsule_drop(struct battle *battle);
// Moves the capsule, and runs the powers down.
void capsules_tick(struct battle *battle);
// True if the blast has opened it just now.
bool capsule_meet_blast(struct battle *battle, const struct blast *blast);

static inline bool has_power(const struct player *player, enum power power)
{
    return player->power_ticks > 0 && player->power == (int32_t)power;
}
