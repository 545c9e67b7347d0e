// An octopus's arm: it grows while the button is held, and comes back along the same path.
#pragma once

#include "state.h"

#define ARM_STEP UNITS(2)
#define ARM_RADIUS 4
// From the centre to where an arm begins.
#define ROOT_DISTANCE UNITS(97)

struct arm arm_at_home(const struct edition *edition, int seat, int aim);
// The place that is `length` steps from the octopus, in fixed point and no further than the tip.
struct vector arm_place(const struct arm *arm, int32_t length);
struct vector arm_tip(const struct arm *arm);
// Whether any part of it comes so near to a place.
bool arm_passes(const struct arm *arm, struct vector place, int32_t distance);

// What a haul is worth before it is doubled: 1, 3, 6, 10, 15 or 21.
int haul_points(int haul);
// What it pays in this tide.
int pool_haul_points(const struct pool *pool, int haul);

// Stops the arm for so many ticks, after which it pulls home.
void arm_turn_back(struct arm *arm, int pause);
void arm_tick(struct pool *pool, int seat, bool holding);
