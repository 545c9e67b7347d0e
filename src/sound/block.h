// Sound is made in short blocks. Pitch and loudness are worked out once for each, in floats, and
// loudness slides from one block to the next; the work on each sample is in integers.
#pragma once

#include "mixer.h"

#define BLOCK_FRAMES 32
#define BLOCK_MILLISECONDS (1000.0F * BLOCK_FRAMES / MIXER_RATE)
#define GAIN_BITS 24

struct block {
    int32_t frames[BLOCK_FRAMES][2];
};

static inline int32_t gain_of(float factor)
{
    return (int32_t)(factor * (1 << GAIN_BITS));
}

static inline int32_t amplified(int32_t sample, int32_t gain)
{
    return (int32_t)((int64_t)sample * gain / (1 << GAIN_BITS));
}

static inline float step_towards(float value, float goal, float step)
{
    return value + step < goal ? value + step : value - step > goal ? value - step : goal;
}
