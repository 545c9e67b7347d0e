// What each level brings.
#pragma once

#include "state.h"

#define BOSS_EVERY 5
#define FIRST_SAUCER_LEVEL 2
#define FIRST_ARMOURED_LEVEL 3
#define FIRST_SEEKER_LEVEL 6
#define FIRST_CRUMBLING_LEVEL 7

// For those who are playing now.
struct level_plan level_plan_for(const struct battle *battle, int level);
bool level_has_boss(int level);
// The boss of this level, or the next one to come.
enum boss_kind level_boss(int level);
