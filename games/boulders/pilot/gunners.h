// Stone Rain's autopilot: a gunner for each seat, with a digital stick and one button.
#pragma once

#include "../rules/state.h"

#include <flipcade/game.h>

// A target is a hazard, by its place in the pool, or one of these.
enum { TARGET_SAUCER = MAX_HAZARDS, TARGET_CAPSULE, TARGET_BOSS, TARGET_COUNT };

// Starts zeroed.
struct gunners {
    struct random random;
    struct sighting {
        int ticks_seen;
        int shot_ticks; // A shot is on its way, and needs this long to arrive.
        int shot_by;
    } targets[TARGET_COUNT];
    struct gunner {
        bool hunting;
        int target;
        int rest_ticks;
        struct vector error; // Of its aim at this target.
    } seats[MAX_PLAYERS];
};

// Fills in the input of each seat that has a skill.
void gunners_play(struct gunners *gunners, const struct battle *battle,
                  const enum skill skills[MAX_PLAYERS], struct game_input *input);
// The buttons to hold to get this one, while the choice is up.
int gunner_choose_upgrade(const struct battle *battle, int seat, enum upgrade upgrade);
