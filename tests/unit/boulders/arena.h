// A battle set up piece by piece, for testing one rule at a time.
#pragma once

#include "games/boulders/rules/ammunition.h"
#include "games/boulders/rules/attack/boss.h"
#include "games/boulders/rules/attack/boss_kinds.h"
#include "games/boulders/rules/attack/boss_moves.h"
#include "games/boulders/rules/attack/hazards.h"
#include "games/boulders/rules/attack/saucer.h"
#include "games/boulders/rules/battle.h"
#include "games/boulders/rules/blasts.h"
#include "games/boulders/rules/bunkers.h"
#include "games/boulders/rules/hash.h"
#include "games/boulders/rules/levels.h"
#include "games/boulders/rules/score.h"
#include "games/boulders/rules/tally.h"

#include "unit.h"

static inline struct vector spot(int x, int y)
{
    return (struct vector){UNITS(x), UNITS(y)};
}

static inline struct game_options usual_options(int level)
{
    return (struct game_options){.seed = 7,
                                 .seats = SEAT(0),
                                 .first_level = level,
                                 .lives = 3,
                                 .difficulty = DIFFICULTY_NORMAL,
                                 .rules_version = NEWEST_RULES};
}

static inline struct game_options team_options(int level, int players)
{
    struct game_options options = usual_options(level);
    options.seats = FIRST_SEATS(players);
    return options;
}

static inline void give(struct battle *battle, struct player_input input)
{
    battle_tick(battle, &(struct game_input){{input}});
}

static inline void wait_ticks(struct battle *battle, int ticks)
{
    for (int i = 0; i < ticks; i++) {
        give(battle, (struct player_input){0});
    }
}

static inline const struct event *find_event(const struct battle *battle, enum event_kind kind)
{
    for (int i = 0; i < battle->events.count; i++) {
        if (battle->events.list[i].kind == (int)kind) {
            return &battle->events.list[i];
        }
    }
    return NULL;
}

// Fails the test if the event takes more than a minute of play.
static inline struct event wait_for(struct battle *battle, enum event_kind kind)
{
    for (int i = 0; i < 60 * TICKS_PER_SECOND; i++) {
        wait_ticks(battle, 1);
        const struct event *event = find_event(battle, kind);
        if (event) {
            return *event;
        }
    }
    fail_test("event %d did not happen", kind);
    return (struct event){0};
}

static inline struct battle battle_in_play(struct game_options options)
{
    struct battle battle;
    battle_start(&battle, &options);
    wait_ticks(&battle, INTRO_TICKS);
    assert_int_equal(battle.stage, STAGE_PLAY);
    return battle;
}

// The level goes on, but no boulder comes unless the test drops it.
static inline struct battle clear_sky(struct game_options options)
{
    struct battle battle = battle_in_play(options);
    battle.volley_wait = INT32_MAX;
    return battle;
}

static inline void fire_at(struct battle *battle, struct vector at)
{
    battle->players[0].sight.at = at;
    battle->players[0].firing = false;
    give(battle, (struct player_input){.held = HELD_FIRE});
}

static inline struct hazard *drop(struct battle *battle, enum hazard_kind kind, int x, int y)
{
    return hazard_drop(battle, kind, spot(x, y), UNITS(x));
}

static inline struct hazard *hang(struct battle *battle, enum hazard_kind kind, int x, int y)
{
    struct hazard *hazard = drop(battle, kind, x, y);
    hazard->body.velocity = spot(0, 0);
    return hazard;
}

static inline int live_hazards(const struct battle *battle, enum hazard_kind kind)
{
    int count = 0;
    for (int i = 0; i < MAX_HAZARDS; i++) {
        count += battle->hazards[i].body.live && battle->hazards[i].kind == (int)kind;
    }
    return count;
}

static inline struct battle finished_level(struct battle battle)
{
    battle.boulders_to_come = 0;
    wait_for(&battle, EVENT_LEVEL_BEGUN);
    return battle;
}
