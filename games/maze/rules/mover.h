// Anything that moves through a maze, a whole pixel at a time.
//
// A tick is two sub-steps. In each, a mover adds its speed to its progress, and goes one pixel when
// that makes a STRIDE. The remainder tells the view how far it is towards the next pixel.
#pragma once

#include "maze.h"

#include <flipcade/maths.h>

#define SUBSTEPS 2
#define STRIDE 160 // Speeds are in percent, so 100 is 1.25 pixels a tick, and this is the most.

struct mover {
    struct spot at; // The pixel of its centre.
    int32_t heading;
    int32_t progress;
};

// Adds one sub-step of progress. Returns whether that is enough to move a pixel.
static inline bool mover_strides(struct mover *mover, int speed)
{
    mover->progress += speed;
    if (mover->progress < STRIDE) {
        return false;
    }
    mover->progress -= STRIDE;
    return true;
}

static inline void mover_shift(struct mover *mover, const struct maze *maze, struct spot step)
{
    mover->at = (struct spot){wrap_int(mover->at.x + step.x, maze->columns * TILE_SIZE),
                              mover->at.y + step.y};
}

// Pixels by which it has passed the centre of its tile, going `way`. Negative before the centre.
static inline int mover_past_centre(const struct mover *mover, enum direction way)
{
    struct spot centre = centre_of(tile_at(mover->at));
    struct spot step = step_of(way);
    return (mover->at.x - centre.x) * step.x + (mover->at.y - centre.y) * step.y;
}
