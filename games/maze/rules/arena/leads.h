// A lead is a line of plain glimmers from a fish that has nothing near it to the nearest trail or
// treasure. So nobody is ever lost, or hungry for long.
#pragma once

#include "arena.h"

// Call it when a fish has entered a tile. A new lead replaces its old one.
void leads_follow(struct arena *arena, int seat);
// Call it when a glimmer is eaten. Returns whether it was of a lead.
bool leads_give_up(struct arena *arena, struct spot tile);
// Call it before walls change.
void leads_clear(struct arena *arena);
