// Points, and the spare bunkers that they earn.
#pragma once

#include "state.h"

#define MAX_SPARE_BUNKERS 3

void score_add(struct battle *battle, int seat, int points);
// Pays the event's points, times its chain and the level's multiplier, and reports it with the sum.
void score_reward(struct battle *battle, struct event event);
// How far the team is on the way to its next spare bunker.
int score_spare_percent(const struct battle *battle);
// Those with the highest score.
seat_set score_leaders(const struct battle *battle);
