// Seeded random numbers, the same on every machine.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct random {
    uint32_t state;
};

struct random random_seeded(uint32_t seed);
uint32_t random_next(struct random *random);

// From low to high, both included.
int random_between(struct random *random, int low, int high);
bool random_one_in(struct random *random, int chances);
