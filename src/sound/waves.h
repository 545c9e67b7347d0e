// One cycle of each waveform, summed from sines. A high note takes a table with fewer harmonics, so
// that none passes half the sample rate and folds back as a false tone.
#pragma once

#include "bank.h"

#include <stdint.h>

#define WAVE_BITS 10
#define WAVE_SIZE (1 << WAVE_BITS)
// The height of a wave's fundamental, near enough.
#define WAVE_HEIGHT 16384
// Table n has the first 2^n harmonics.
#define WAVE_TABLES 8

struct waves {
    // The first sample comes again at the end, for interpolation.
    int16_t saw[WAVE_TABLES][WAVE_SIZE + 1], triangle[WAVE_TABLES][WAVE_SIZE + 1];
};

void waves_init(struct waves *waves);

// A pulse gets the saw's table: it is the difference of two saws.
const int16_t *waves_table(const struct waves *waves, enum wave wave, float hertz);

// A phase of 2^32 is one cycle.
static inline int32_t wave_sample(const int16_t *table, uint32_t phase)
{
    const int16_t *pair = &table[phase >> (32 - WAVE_BITS)];
    int32_t between = (int32_t)(phase >> (32 - WAVE_BITS - 12) & 0xfff);
    return pair[0] + ((pair[1] - pair[0]) * between >> 12);
}
