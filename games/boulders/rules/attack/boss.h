// A boss's life, from its arrival to its end.
#pragma once

#include "../state.h"

#define BOSS_HIT_POINTS 20
#define BOSS_POINTS 1000
#define BOSS_FLINCH_TICKS 18
#define BOSS_DYING_TICKS 130

void boss_start(struct battle *battle);
void boss_tick(struct battle *battle);
bool boss_is_shielded(const struct boss *boss);
// True if the blast has hurt the boss just now.
bool boss_meet_blast(struct battle *battle, struct blast *blast);
