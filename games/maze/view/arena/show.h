// A game of Rush, Shoal or Food Chain with its decoration.
#pragma once

#include "../../rules/arena/arena.h"
#include "../feedback.h"
#include "../swimmer.h"

// The last seconds of a clock or a bubble are shown in red, and each is heard.
#define HURRY_TICKS SECONDS(10)
#define BUBBLE_HURRY_TICKS SECONDS(3)
#define FRIGHT_WARNING_TICKS SECONDS(2)

#define SONG_HURRY_TICKS SECONDS(30)
#define CULPRIT_TICKS 36     // For which what caught a fish is pointed out.
#define GREAT_FEAST 10       // Meals.
#define FEAST_SHOWN_TICKS 50 // After its end; then it flies.
#define FEAST_FLIGHT_TICKS 20

struct arena_state {
    struct arena arena;

    // The rest is decoration, which the rules never read.
    struct swimmer swimmers[MAX_PLAYERS];
    struct effect arrivals[MAX_PLAYERS]; // When and where each fish was last put into play.
    struct glide hunters[MAX_HUNTERS];
    struct effects effects;
    struct capture {
        struct culprit culprit;
        uint32_t tick;
    } catches[MAX_PLAYERS]; // The latest of each fish.
    // The meals of one fright are one counter, whose points land in the score at its end.
    struct feast {
        int meals, points, seat;
        struct spot at;            // Of the latest meal.
        uint32_t last_meal, ended; // Ticks; `ended` is 0 while it goes on.
    } feast;
    int still_ticks[MAX_PLAYERS]; // For which each fish has not moved.
    int nearly_caught;            // The seat for which time last slowed.
    bool has_bombed, has_feasted;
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

// Of a feast, that the score does not show yet.
static inline int points_in_the_air(const struct arena_state *state)
{
    const struct feast *feast = &state->feast;
    return feast->ended == 0 ||
                   state->arena.ticks - feast->ended < FEAST_SHOWN_TICKS + FEAST_FLIGHT_TICKS
               ? feast->points
               : 0;
}

// The two large blocks of wall in the spine, which show the clock and the streak.
#define CLOCK_ROW 4
#define STREAK_ROW 22
#define SPINE_PLATE ((struct point){52, 28})

static inline struct point spine_plate_centre(const struct stage *stage, int row)
{
    return stage_point(
        stage, (struct point){WINGED_COLUMNS * TILE_SIZE / 2.0F, ((float)row + 0.5F) * TILE_SIZE});
}

static inline bool is_crowd(const struct arena *arena)
{
    return arena->mode != MODE_RUSH;
}
