// Turns loud passages down, so that many sounds at once do not clip.
#include "limiter.h"

#include <math.h>
#include <stdlib.h>

// About 1 dB below full scale, which leaves room for a resampler's overshoot.
#define CEILING 29000
#define RECOVERY_MILLISECONDS 250

void limiter_init(struct limiter *limiter)
{
    *limiter = (struct limiter){.held_room = 1, .ducking = 1};
}

static float room_in(const struct block *block)
{
    int32_t peak = CEILING;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < 2; side++) {
            int32_t height = abs(block->frames[i][side]);
            peak = height > peak ? height : peak;
        }
    }
    return (float)CEILING / (float)peak;
}

void limiter_process(struct limiter *limiter, const struct block *newest, float volume,
                     int16_t *samples)
{
    // Both ends of the slide are within the held block's room, so every sample between is too.
    float room = room_in(newest);
    float recovered = limiter->ducking * (1 + BLOCK_MILLISECONDS / RECOVERY_MILLISECONDS);
    limiter->ducking = fminf(recovered, fminf(room, limiter->held_room));

    int32_t goal = gain_of(limiter->ducking * volume);
    int32_t slope = (goal - limiter->gain) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        limiter->gain += slope;
        *samples++ = (int16_t)amplified(limiter->held.frames[i][0], limiter->gain);
        *samples++ = (int16_t)amplified(limiter->held.frames[i][1], limiter->gain);
    }
    limiter->gain = goal;
    limiter->held = *newest;
    limiter->held_room = room;
}
