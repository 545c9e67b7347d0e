// Draws an arm along any path, in play or on a page.
#pragma once

#include "../rules/state.h"

#include <flipcade/scene.h>

struct tentacle {
    int seat;
    float length; // In steps.
    int haul;
    bool golden;
    struct point path[MAX_STEPS + 2]; // A point for each step, up to the first beyond the length.
};

// The point that is `steps` from the octopus.
struct point tentacle_point(const struct tentacle *tentacle, float steps);
void draw_tentacle(struct scene *scene, const struct tentacle *tentacle);
// The pearls that it carries.
void draw_haul(struct scene *scene, const struct tentacle *tentacle);
