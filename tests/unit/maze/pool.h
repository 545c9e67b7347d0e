// A game of Rush, Shoal or Food Chain on the test bench.
#pragma once

#include "games/maze/pilot/arena_pilot.h"
#include "games/maze/rules/arena/contest.h"
#include "games/maze/rules/arena/hunters.h"
#include "games/maze/view/arena/show.h"
#include "table.h"

struct pool {
    const struct mode_code *mode;
    struct arena_state state;
    struct arena_pilot pilot;
    struct game_output output; // Of the latest tick.
    int held[MAX_PLAYERS];     // The sticks, for pool_run().
};

// There is one pool; each call starts it afresh.
struct pool *pool_start(const struct mode_code *mode, struct game_options options,
                        const struct game_content *content);
// Starts a game on our mazes, and runs it to its first tick of play with no hunters in it.
struct arena *pool_open(struct pool **pool, const struct mode_code *mode, seat_set seats);
void pool_tick(struct pool *pool, const struct game_input *input);
void pool_run(struct pool *pool, int ticks);
void pool_autoplay(struct pool *pool, enum skill skill);

// The first of a kind in the latest tick, or NULL.
const struct happening *happened(const struct arena *arena, enum happening_kind kind);
void put_fish(struct arena *arena, int seat, int x, int y, enum direction heading);
struct hunter *put_hunter(struct arena *arena, int x, int y, enum direction heading);
