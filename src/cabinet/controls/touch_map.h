// Where things were drawn in the latest frame, so that a tap means what the player sees there.
#pragma once

#include "base/box.h"

#include <stdbool.h>

#define MAX_TOUCH_TARGETS 64

struct touch_map {
    struct rect field; // Of the game.
    // A later target covers an earlier one. If there is none at all, any tap is a press of fire.
    struct touch_target {
        struct rect area; // In canvas units.
        unsigned presses; // The actions that a tap stands for, as bits. If none, it picks `item`.
        int item;
    } targets[MAX_TOUCH_TARGETS];
    int count;
};
