// What each kind of happening looks, sounds and feels like. It is the same in every mode.
#pragma once

#include "../rules/happening.h"
#include "stage.h"
#include "tags.h"

#include <flipcade/game.h>

#define MAX_EFFECTS 32

// The happenings that are still being shown. Zeroed at first; the rules never read it.
struct effects {
    int count;
    struct effect {
        struct happening happening;
        uint32_t born;
    } list[MAX_EFFECTS];
    bool crowded;            // With several fish there are fewer sparks, and points do not fly.
    bool feasts_are_counted; // By the mode, so that each meal needs no tag of its own.
};

// Call it after each tick. It starts the effects, and adds the sounds and the rumble.
void maze_feedback_give(struct effects *effects, const struct stage *stage,
                        const struct happenings *happenings, struct game_output *output);

// Both go under the fish and the chasers, since they must hide nobody. Points fly to `scores`,
// which are in the units of the stage.
void maze_effects_describe_sparks(struct scene *scene, const struct stage *stage,
                                  const struct effects *effects);
void maze_effects_describe_points(struct tags *tags, const struct effects *effects,
                                  const struct point scores[MAX_PLAYERS]);
void maze_effects_rehearse(struct scene *scene, seat_set seats);
