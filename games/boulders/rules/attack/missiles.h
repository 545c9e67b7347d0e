// Missiles fly from a bunker to where the sight was, and burst there or on what they meet.
#pragma once

#include "../state.h"

int32_t missile_speed(const struct field *field);
void missile_fire(struct battle *battle, int seat);
void missiles_tick(struct battle *battle);
// A missile that costs no shot. NULL if there is no room for one, or no bunker.
struct missile *missile_launch(struct battle *battle, int seat, struct vector goal);
