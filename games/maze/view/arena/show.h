// A game of Rush, Shoal or Food Chain with its decoration.
#pragma once

#include "../../rules/arena/arena.h"
#include "../feedback.h"
#include "../swimmer.h"

// The last seconds of a clock or a bubble are shown in red, and each is heard.
#define HURRY_TICKS SECONDS(10)
#define BUBBLE_HURRY_TICKS SECONDS(3)
#define FRIGHT_WARNING_TICKS SECONDS(2)

struct arena_state {
    struct arena arena;

    // The rest is decoration, which the rules never read.
    struct swimmer swimmers[MAX_PLAYERS];
    uint32_t arrivals[MAX_PLAYERS]; // When each fish was last put into play.
    struct glide hunters[MAX_HUNTERS];
    struct effects effects;
    // The rules change their walls at once. On the screen, new walls sweep over the old from the
    // middle outwards, a column a tick.
    int swept[2]; // Columns, on the left and on the right.
    struct maze old_maze;
    colour old_tints[2];
};

// Call it when the game starts, and after each tick.
void maze_arena_follow(struct arena_state *state, struct game_output *output);

// How many columns there are to sweep on each side, and which is the one after `swept` of them.
static inline int sweep_length(const struct arena *arena)
{
    return arena->mode == MODE_FOOD_CHAIN ? (POND_COLUMNS + 1) / 2 : WING_COLUMNS;
}

static inline int sweep_column(const struct arena *arena, int side, int swept)
{
    int from_edge = sweep_length(arena) - 1 - swept;
    return side == 0 ? from_edge : arena->maze.columns - 1 - from_edge;
}

static inline colour side_tint(const struct arena *arena, int side)
{
    return arena->set.plans[arena->mode == MODE_FOOD_CHAIN ? arena->pond : arena->wings[side].plan]
        .colour;
}

static inline enum direction shown_direction(const struct arena *arena, enum direction direction)
{
    return arena->tall ? transposed(direction) : direction;
}

static inline bool is_crowd(const struct arena *arena)
{
    return arena->mode != MODE_RUSH;
}
