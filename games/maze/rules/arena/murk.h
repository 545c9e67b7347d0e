// The murk that closes the outer lanes of a pond at the end of a round. It drains a fish that stays
// in it, and then takes it.
#pragma once

#include "arena.h"

#define CLOSING_TICKS SECONDS(10)
#define CLOSING_WARNING_TICKS SECONDS(2)
#define MURK_PATIENCE_TICKS SECONDS(2)

// How far it has come in from the sides, and from the top and the bottom, in tiles, when the clock
// shows so many ticks.
static inline struct spot murk_depth(const struct arena *arena, int clock)
{
    const struct spot deepest = {11, 3};
    const int spreading = SECONDS(4);
    int ticks = arena->mode == MODE_FOOD_CHAIN && arena->edition.closes_in
                    ? clamp_int(CLOSING_TICKS - clock, 0, spreading)
                    : 0;
    return (struct spot){round_up(deepest.x * ticks, spreading) / spreading,
                         round_up(deepest.y * ticks, spreading) / spreading};
}

static inline bool murk_covers(const struct arena *arena, struct spot tile, int clock)
{
    struct spot depth = murk_depth(arena, clock);
    return min_int(tile.x, arena->maze.columns - 1 - tile.x) < depth.x ||
           min_int(tile.y, arena->maze.rows - 1 - tile.y) < depth.y;
}
