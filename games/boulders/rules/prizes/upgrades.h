// The choice that a boss leaves, and the work of the upgrades that have been chosen.
#pragma once

#include "../state.h"

#define UPGRADE_RADIUS 17
#define MAX_RANK 4
// So that the shots which were meant for the boss choose nothing.
#define CHOICE_DEAF_TICKS 45
#define CHOICE_TICKS (9 * TICKS_PER_SECOND)

// Where it hangs while it is offered.
struct vector upgrade_place(const struct field *field, enum upgrade upgrade);
// True once one has been shot, or the time is up and the team has been given its weakest.
bool choice_tick(struct battle *battle);
void upgrades_tick(struct battle *battle);
