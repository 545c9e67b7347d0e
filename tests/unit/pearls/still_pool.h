// A pool set up piece by piece, for testing one rule at a time.
#pragma once

#include "games/pearls/rules/arms.h"
#include "games/pearls/rules/current.h"
#include "games/pearls/rules/helm.h"
#include "games/pearls/rules/match.h"
#include "games/pearls/rules/touches.h"

#include "unit.h"

enum { BOTTOM, TOP, LEFT, RIGHT };

static inline struct game_options options_for(seat_set people)
{
    return (struct game_options){.seed = 3,
                                 .seats = people,
                                 .first_level = 1,
                                 .lives = 3,
                                 .difficulty = DIFFICULTY_NORMAL,
                                 .rules_version = 1};
}

static inline void hold(struct pool *pool, seat_set holding, int ticks)
{
    struct game_input input = {0};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        input.players[seat].held = holding & SEAT(seat) ? HELD_FIRE : 0;
    }
    for (int i = 0; i < ticks; i++) {
        pool_tick(pool, &input);
    }
}

// Holds until the event, and returns how many ticks that took. Fails after a whole match.
static inline int hold_until(struct pool *pool, seat_set holding, enum event_kind kind)
{
    for (int ticks = 1; ticks < 4 * TIDE_TICKS; ticks++) {
        hold(pool, holding, 1);
        for (int i = 0; i < pool->event_count; i++) {
            if (pool->events[i].kind == (int)kind) {
                return ticks;
            }
        }
    }
    fail_test("event %d did not happen", kind);
    return 0;
}

// The first tide has begun, with every arm aimed at the centre. No pearl is there, and none comes.
static inline struct pool empty_pool(seat_set people)
{
    struct pool pool;
    struct game_options options = options_for(people);
    pool_start(&pool, &options);
    hold(&pool, 0, READY_TICKS);
    memset(pool.pearls, 0, sizeof pool.pearls);
    pool.string_wait = INT32_MAX;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        pool.octopuses[seat].arm.aim = 0;
    }
    return pool;
}
