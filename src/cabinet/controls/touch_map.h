// Where things were drawn in the latest frame, so that a tap means what the player sees there.
#pragma once

#include "base/box.h"

#include <stdbool.h>

#define MAX_TOUCH_TARGETS 72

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

// For a new screen: until that has been drawn, a tap hits nothing.
static inline void touch_map_forget(struct touch_map *map)
{
    map->targets[0] = (struct touch_target){{-1e6F, -1e6F, 2e6F, 2e6F}, .item = -1};
    map->count = 1;
}
