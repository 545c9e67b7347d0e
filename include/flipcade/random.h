// Seeded random numbers, the same on every machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A counter passed through a bit mixer: every seed is a good one.
struct random {
    uint32_t state;
};

static inline uint32_t random_mix(uint32_t bits)
{
    bits = (bits ^ (bits >> 16)) * 0x85ebca6bU;
    bits = (bits ^ (bits >> 13)) * 0xc2b2ae35U;
    return bits ^ (bits >> 16);
}

static inline struct random random_seeded(uint32_t seed)
{
    return (struct random){random_mix(seed)};
}

static inline uint32_t random_next(struct random *random)
{
    random->state += 0x9e3779b9U;
    return random_mix(random->state);
}

// From low to high, both included.
static inline int random_between(struct random *random, int low, int high)
{
    uint64_t choices = (uint64_t)((int64_t)high - low + 1);
    return (int)(low + (int64_t)((random_next(random) * choices) >> 32));
}

static inline bool random_one_in(struct random *random, int chances)
{
    return random_between(random, 1, chances) == 1;
}
