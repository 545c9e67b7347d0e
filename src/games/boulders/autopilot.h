#pragma once

#include "battle.h"

// Hazards go by their place in the pool; the saucer and the boss follow.
enum { QUARRY_SAUCER = MAX_HAZARDS, QUARRY_BOSS, QUARRY_COUNT };

// Starts zeroed.
struct gunners {
    struct random random;
    int ignore_ticks[QUARRY_COUNT]; // A shot is already on its way.
    struct gunner {
        bool hunting;
        int quarry;
        int rest_ticks;
        struct vector error;
    } seats[BATTLE_PLAYERS];
};

struct game_input gunners_play(struct gunners *gunners, const struct battle *battle);
