// Who may fire, and from which bunker.
//
// With personal ammunition each player has a magazine. It refills slowly, and a shot that hits
// anything comes back at once, so a player who aims never runs out. With shared ammunition, as in
// version 1, the bunkers hold the shots, and reload when all are empty.
#pragma once

#include "state.h"

#define FULL_MAGAZINE 6
#define REFILL_TICKS TICKS_PER_SECOND
#define RELOAD_TICKS 100

// The shots that this seat could fire.
int ammunition_left(const struct battle *battle, int seat);
// The nearest bunker that can fire at `goal`, or -1.
int ammunition_bunker(const struct battle *battle, struct vector goal);

void ammunition_spend(struct battle *battle, int seat, int bunker);
// For a shot that has hit something at `at`.
void ammunition_refund(struct battle *battle, int seat, struct vector at);
// Fills up for a new level.
void ammunition_restock(struct battle *battle);
void ammunition_tick(struct battle *battle);
