// The three bunkers that the players defend and fire from.
#pragma once

#include "state.h"

#define BUNKER_RADIUS 18
#define BUNKER_ARMOUR 3

struct bunker bunker_built(const struct field *field, int index);
struct vector bunker_muzzle(const struct bunker *bunker);
int bunkers_standing(const struct battle *battle);
// One that stands, if any does.
int bunker_at_random(struct battle *battle);
void bunker_damage(struct battle *battle, int index, int damage);
// Gives each one that stands a point of armour back.
void bunkers_mend(struct battle *battle);
void bunker_mend(struct battle *battle, int index, int armour);
// Rebuilds the first ruin. False if there is none.
bool bunker_rebuild(struct battle *battle);
