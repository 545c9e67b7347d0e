// A round is one life on one level. Its structs hold 32-bit integers only, to be hashed as bytes.
//
// A tick is two sub-steps. In each, a mover adds its speed to its progress, and goes one pixel when
// that makes a STRIDE. The remainder tells the view how far it is towards the next pixel.
#pragma once

#include "levels.h"
#include "maze.h"

#include <flipcade/base/random.h>

#define SUBSTEPS 2
#define STRIDE 160 // In percent: 100% is 1.25 pixels a tick.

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

struct mover {
    struct spot at; // The pixel of its centre.
    int32_t heading;
    int32_t progress;
};

struct hero {
    struct mover mover;
    int32_t held;   // The stick in the latest tick.
    int32_t wanted; // A turn that waits for its opening.
    int32_t turned; // In this tile already.
    int32_t bite;   // Sub-steps that this tile's dot cost.
    int32_t stall;  // Those of them still to come.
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
    uint32_t dots[MAZE_ROWS]; // A bit for each column.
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

void maze_round_begin(struct round *round, const struct maze *maze, const struct level *level,
                      const struct board *board, uint32_t seed);
void maze_round_tick(struct round *round, const struct maze *maze, int held);
// Whether frightened chasers show their warning colour in this tick.
bool maze_round_fright_blinks(const struct round *round);
bool maze_round_fright_is_ending(const struct round *round);
// Sub-steps for which the hero stops on entering a tile.
int maze_round_bite_at(const struct round *round, const struct maze *maze, struct spot tile);

void maze_hero_read_stick(struct hero *hero, int held);
// One sub-step. Returns whether the hero entered a new tile.
bool maze_hero_advance(struct hero *hero, const struct maze *maze, int speed);
// The next move: diagonal round a corner, and nothing against a wall.
struct spot maze_hero_step(const struct hero *hero, const struct maze *maze);
int maze_hero_speed(const struct round *round);

void maze_chaser_place(struct round *round, const struct maze *maze, enum chaser_id id);
void maze_chaser_advance(struct round *round, const struct maze *maze, enum chaser_id id);
void maze_chaser_release(struct round *round, const struct maze *maze, enum chaser_id id);
void maze_chaser_send_home(struct round *round, const struct maze *maze, enum chaser_id id);
int maze_chaser_speed(const struct round *round, const struct maze *maze, enum chaser_id id);
// 0, or the stage of red's speed-up.
int maze_chaser_hurry(const struct round *round);

// Where a living chaser aims when it plans for `tile`.
struct spot maze_steering_target(const struct round *round, enum chaser_id id, struct spot tile);
// Each picks an exit from `tile` for one who arrives with `heading`.
enum direction maze_steering_towards(const struct maze *maze, struct spot tile,
                                     enum direction heading, struct spot target, bool heeds_no_up);
enum direction maze_steering_frightened(const struct maze *maze, struct spot tile,
                                        enum direction heading, enum direction drawn);
enum direction maze_steering_plan(struct round *round, const struct maze *maze, enum chaser_id id,
                                  struct spot tile);

void maze_house_count_dot(struct round *round);
void maze_house_check_counts(struct round *round, const struct maze *maze);
void maze_house_check_idling(struct round *round, const struct maze *maze);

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

// Whether this sub-step brings a move.
static inline bool mover_strides(struct mover *mover, int speed)
{
    mover->progress += speed;
    if (mover->progress < STRIDE) {
        return false;
    }
    mover->progress -= STRIDE;
    return true;
}

static inline void mover_shift(struct mover *mover, struct spot step)
{
    mover->at = (struct spot){wrap_int(mover->at.x + step.x, FIELD_WIDTH), mover->at.y + step.y};
}

// Pixels by which it has passed the centre of its tile, going `way`. Negative before the centre.
static inline int mover_past_centre(const struct mover *mover, enum direction way)
{
    struct spot centre = centre_of(tile_at(mover->at));
    struct spot step = step_of(way);
    return (mover->at.x - centre.x) * step.x + (mover->at.y - centre.y) * step.y;
}
