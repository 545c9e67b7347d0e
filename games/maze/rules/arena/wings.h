// The two wings of the maze of Rush and Shoal: their walls, trails of glimmers and treasure.
#pragma once

#include "arena.h"

enum side { SIDE_LEFT, SIDE_RIGHT };

// Builds the spine, and both wings with a trail in each.
void wings_begin(struct arena *arena);
// Gives a wing new walls and a new trail, and moves everyone out of the walls.
void wings_renew(struct arena *arena, enum side side);
// Only sets the cells of one side of a maze.
void wings_put_walls(struct maze *maze, enum side side, const struct plan *plan);

static inline enum side side_of(struct spot tile)
{
    return tile.x < WINGED_COLUMNS / 2 ? SIDE_LEFT : SIDE_RIGHT;
}

// A treasure lies at the end of a wing's trail while the other wing has no glimmers.
static inline bool wing_has_treasure(const struct arena *arena, enum side side)
{
    return arena->wings[!side].glimmers_left == 0;
}
