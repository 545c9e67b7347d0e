// What each level brings.
#pragma once

#include "state.h"

#define BOSS_EVERY 5
#define FIRST_SAUCER_LEVEL 2
#define FIRST_ARMOURED_LEVEL 3
#define FIRST_SEEKER_LEVEL 6
#define FIRST_CRUMBLING_LEVEL 7

// A player who has not fired for so long does not count, in an edition that ignores idlers.
#define IDLE_TICKS (8 * TICKS_PER_SECOND)

int team_at_work(const struct battle *battle);
// For the team that is at work now.
struct level_plan level_plan_for(const struct battle *battle, int level);
bool level_has_boss(int level);
// The boss of this level, or the next one to come.
enum boss_kind level_boss(int level);
