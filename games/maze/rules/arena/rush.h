// The play of Glimmer Rush, which is also that of Shoal.
#pragma once

#include "arena.h"

#define FIRST_SPEED 90
#define TOP_SPEED 150
#define TREASURE_KINDS 8

void rush_begin(struct arena *arena);
// Adds a fish, and a hunter for it.
void rush_add_fish(struct arena *arena, int seat);
void rush_tick(struct arena *arena);

// Of the treasures that lie in the maze now.
int rush_treasure_kind(const struct arena *arena);
