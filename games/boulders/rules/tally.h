// Between levels: bonuses are counted out one by one, and ruins are rebuilt.
#pragma once

#include "state.h"

#define SPARE_SHOT_POINTS 10 // With shared ammunition.
#define AIM_STEP_POINTS 100  // With personal ammunition.
#define BUNKER_POINTS 100

// The share of this level's shots that hit.
int tally_aim_percent(const struct player *player);
// One for each 10% by which that is above a half.
int tally_aim_steps(const struct player *player);

void tally_start(struct battle *battle);
// True once it has finished.
bool tally_tick(struct battle *battle);
// The whole of it, in this tick.
void tally_pay_at_once(struct battle *battle);
