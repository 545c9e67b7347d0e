// The two ways out of a tight spot in Rush and Shoal: slow motion, and bombs.
#pragma once

#include "arena.h"

#define TREASURES_PER_BOMB 3

// Once a tick: slows time if a hunter is about to catch a fish.
void escapes_watch(struct arena *arena);
// For a press of fire.
void escapes_drop_bomb(struct arena *arena, int seat);
// Call it when a treasure has been counted.
void escapes_earn_bomb(struct arena *arena, int seat);
