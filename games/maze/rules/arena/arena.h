// The state of the three modes in which play never stops: Glimmer Rush, Shoal and Food Chain.
//
// All three have up to four fish, some hunters and glimmers, a clock, and people who may join. Rush
// and Shoal add wings that are renewed and lines of shrimps. Food Chain adds sizes and rounds.
#pragma once

#include "../happening.h"
#include "../hero.h"
#include "../streak.h"
#include "editions.h"

#include <flipcade/random.h>

#define MAX_HUNTERS 7
#define MAX_SHRIMPS 24
#define BEDS_PER_TRAIL 3
#define WAKE_TILES 256

#define SAFE_TICKS SECONDS(2) // For a fish that has just arrived or been freed.
#define SLOW_PERCENT 40

enum arena_mode { MODE_RUSH, MODE_SHOAL, MODE_FOOD_CHAIN };

enum arena_phase {
    ARENA_READY,
    ARENA_PLAY,
    ARENA_ROUND_OVER, // And another is to come.
    ARENA_ENDING,
    ARENA_FINISHED,
};

enum fish_state {
    FISH_ABSENT,
    FISH_SWIMMING,
    FISH_CAUGHT,  // Out of play until its timer ends.
    FISH_BUBBLED, // Waiting for a partner until its timer ends.
};

// The tiles that a fish has swum through, for its shrimps to follow.
struct wake {
    uint8_t x[WAKE_TILES], y[WAKE_TILES]; // Rings.
    int32_t length;                       // In tiles, since the game began.
};

struct fish {
    struct hero hero;
    int32_t state, timer;
    int32_t safe_ticks; // It can neither be caught, nor eat another fish.
    int32_t score;      // In Shoal, its share of the team's.

    // For its feat.
    int32_t longest_chain, rescues, glimmers_eaten, fish_eaten;

    // Rush and Shoal.
    struct wake wake;
    int32_t recharge_ticks;  // Of its lantern, after a beam.
    uint64_t lead[MAX_ROWS]; // Those of the glimmers that were laid to lead it.

    // Food Chain.
    int32_t belly; // The glimmers that it holds, which decide its size.
    int32_t dash_ticks, mighty_ticks, bounce_ticks;
    int32_t fire_held;
    int32_t round_score, rounds_won;
    int32_t best_rounds[2]; // The points of its best two before this one.
    int32_t murk_ticks;     // Spent outside the open water without a break.
};

enum hunter_state { HUNTER_RESTING, HUNTER_ROAMING, HUNTER_RETURNING };

// A chaser of these modes. It rests on the doorstep, out of play, and roams until it is eaten.
struct hunter {
    struct mover mover;
    int32_t state;
    int32_t state_ticks; // Since that began.
    int32_t rest_ticks;  // How long its present rest lasts.
    int32_t frightened, stunned_ticks;
};

struct shrimp {
    int32_t seat;    // Of the fish that it follows.
    int32_t along;   // How far along that fish's wake it is, in pixels times STRIDE.
    int32_t moved;   // By how much that grew in the latest tick.
    int32_t age;     // Ticks since it woke.
    struct spot bed; // The tile of the wall on which it slept.
};

struct wing {
    int32_t plan; // Its number in the set.
    int32_t glimmers_left;
    struct spot trail_end; // Where the treasure for the other wing lies, once that is cleared.
    struct bed {
        struct spot tile, wall; // A shrimp sleeps on `wall`, until the glimmer on `tile` is eaten.
        int32_t occupied;
    } beds[BEDS_PER_TRAIL];
};

struct arena {
    struct edition edition;
    int32_t mode, difficulty;
    int32_t tall; // The picture is mirrored along its diagonal, and so are the sticks.
    seat_set people;
    struct random random;
    uint32_t ticks;
    int32_t phase, phase_ticks;
    int32_t clock;        // Ticks of play that are left.
    int32_t freeze_ticks; // All but the clock stands still for a moment after a meal.
    int32_t fright_ticks;

    struct fish fish[MAX_PLAYERS];
    int32_t hunter_count;
    struct hunter hunters[MAX_HUNTERS];
    uint64_t glimmers[MAX_ROWS]; // A bit for each column. A big one's cell is CELL_ENERGIZER.

    // Rush and Shoal.
    struct wing wings[2]; // Left and right.
    int32_t trails_laid, treasures_eaten;
    int32_t speed;
    struct streak streak;
    int32_t chain; // Meals in this fright.
    int32_t lives, bombs;
    int32_t slow_ticks, slow_wait; // Left of slow motion, and until there can be more.
    int32_t shrimp_count;
    struct shrimp shrimps[MAX_SHRIMPS]; // Each fish's are in the order of its line.

    // Food Chain.
    int32_t round, pond;                     // The pond's number in the set.
    int32_t big_glimmers;                    // Offered in this round.
    uint8_t regrowth[MAX_ROWS][MAX_COLUMNS]; // Tenths of a second until a glimmer is back.

    struct maze maze;
    struct plan_set set;
    struct happenings happenings;
};

// The seats that have a fish.
seat_set arena_seats(const struct arena *arena);
int arena_team_score(const struct arena *arena);

// Notes what a fish did, and gives it the points.
void arena_note(struct arena *arena, struct happening happening);
// The same for a meal, which also freezes play for a moment.
void arena_note_meal(struct arena *arena, struct happening happening);

// Puts a fish into play at a pixel.
void arena_put_fish(struct arena *arena, int seat, struct spot at, enum direction heading);
// Moves a fish for one sub-step. Returns whether it entered a new tile.
bool arena_move_fish(struct arena *arena, int seat, int speed);

// Whether two pixels are near enough for a bite or a catch.
bool arena_touch(const struct arena *arena, struct spot a, struct spot b);
bool arena_within(const struct arena *arena, struct spot a, struct spot b, int pixels);
// The path tile that is nearest as the crow flies.
struct spot nearest_path(const struct maze *maze, struct spot from);

// A speed, as slow motion leaves it.
static inline int arena_paced(const struct arena *arena, int speed)
{
    return arena->slow_ticks > 0 ? speed * SLOW_PERCENT / 100 : speed;
}

static inline bool arena_has_glimmer(const struct arena *arena, struct spot tile)
{
    return arena->glimmers[tile.y] >> tile.x & 1;
}

static inline void arena_put_glimmer(struct arena *arena, struct spot tile, bool big)
{
    arena->glimmers[tile.y] |= UINT64_C(1) << tile.x;
    arena->maze.cells[tile.y][tile.x] |= big ? CELL_ENERGIZER : 0;
}

// Returns whether it was a big one.
static inline bool arena_take_glimmer(struct arena *arena, struct spot tile)
{
    bool big = maze_cell(&arena->maze, tile) & CELL_ENERGIZER;
    arena->glimmers[tile.y] &= ~(UINT64_C(1) << tile.x);
    arena->maze.cells[tile.y][tile.x] &= ~CELL_ENERGIZER;
    return big;
}

static inline bool fish_can_be_caught(const struct fish *fish)
{
    return fish->state == FISH_SWIMMING && fish->safe_ticks == 0;
}

static inline struct spot fish_tile(const struct fish *fish)
{
    return tile_at(fish->hero.mover.at);
}

// Counts a timer down to 0. Returns whether it has just got there.
static inline bool count_down(int32_t *ticks)
{
    return *ticks > 0 && --*ticks == 0;
}

// The direction on a tall screen for one in the maze, and the other way round.
static inline enum direction transposed(enum direction direction)
{
    return direction == NO_DIRECTION ? direction : direction ^ 1;
}

// The same for the switches of a stick.
static inline int transposed_stick(int held)
{
    int others = held & ~(HELD_UP | HELD_LEFT | HELD_DOWN | HELD_RIGHT);
    return others | (held & HELD_UP ? HELD_LEFT : 0) | (held & HELD_LEFT ? HELD_UP : 0) |
           (held & HELD_DOWN ? HELD_RIGHT : 0) | (held & HELD_RIGHT ? HELD_DOWN : 0);
}
