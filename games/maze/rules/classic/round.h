// The state of a classic round, which is one life on one level.
#pragma once

#include "../hero.h"
#include "levels.h"

#include <flipcade/random.h>

#define DOT_STALL (1 * SUBSTEPS)
#define ENERGIZER_STALL (3 * SUBSTEPS)

#define DOT_POINTS 10
#define ENERGIZER_POINTS 50
#define FIRST_CHASER_POINTS 200
#define MEAL_TICKS 60
#define BONUS_SCORE_TICKS 120

// What happened in the latest tick.
enum {
    EVENT_DOT = 1 << 0,
    EVENT_ENERGIZER = 1 << 1,
    EVENT_CHASER_EATEN = 1 << 2,
    EVENT_BONUS_APPEARED = 1 << 3,
    EVENT_BONUS_EATEN = 1 << 4,
    EVENT_EXTRA_LIFE = 1 << 5,
    EVENT_CAUGHT = 1 << 6,
    EVENT_CLEARED = 1 << 7,
};

enum chaser_state { WAITING, LEAVING, ROAMING, RETURNING, ENTERING };

struct chaser {
    struct mover mover;
    int32_t state;
    int32_t planned; // Its turn at the next tile centre.
    int32_t frightened;
    int32_t reversing;      // An order that it has yet to obey.
    int32_t tiles_homeward; // Since it was eaten.
};

// What a player has done to a level. It outlasts a round.
struct board {
    uint32_t dots[CLASSIC_ROWS]; // A bit for each column.
    int32_t dots_left;
    int32_t own_counts[CHASERS];
    int32_t life_lost;
};

struct round {
    struct level level;
    struct board board;
    struct hero hero;
    struct chaser chasers[CHASERS];
    struct random random;
    int32_t clock, wave; // Even waves scatter, odd ones chase.
    int32_t fright;      // Sub-steps left.
    int32_t chain;       // Chasers eaten on this energizer.
    int32_t meal_ticks;  // Play stands still while the hero swallows chaser number `meal`.
    int32_t meal;
    int32_t counting_shared, shared_count, idle_ticks; // See house.c.
    int32_t hurry_suspended;
    int32_t bonus_ticks, bonus_score_ticks;
    int32_t events, points; // Of the latest tick.
};

struct board maze_board_filled(const struct maze *maze);

int maze_hero_speed(const struct round *round);
// 0, or the stage of red's speed-up.
int maze_chaser_hurry(const struct round *round);
// Whether frightened chasers show their warning colour in this tick.
bool maze_round_fright_blinks(const struct round *round);
bool maze_round_fright_is_ending(const struct round *round);
// For how many sub-steps the hero stops on entering a tile.
int maze_round_bite_at(const struct round *round, const struct maze *maze, struct spot tile);

static inline bool board_has_dot(const struct board *board, struct spot tile)
{
    return board->dots[tile.y] >> tile.x & 1;
}

static inline bool chaser_is_eyes(const struct chaser *chaser)
{
    return chaser->state == RETURNING || chaser->state == ENTERING;
}

static inline int chain_points(int chain)
{
    return FIRST_CHASER_POINTS << (chain - 1);
}
