// The last stage: the volume, and a gain that ducks just before the mix would clip. To see a peak
// coming it holds one block back.
#pragma once

#include "block.h"

struct limiter {
    struct block held;
    float held_room; // The most gain that the held block can bear.
    float ducking;
    int32_t gain;
};

void limiter_init(struct limiter *limiter);
// Takes the newest block and writes the one before it. `volume` is from 0 to 1.
void limiter_process(struct limiter *limiter, const struct block *newest, float volume,
                     int16_t *samples);
