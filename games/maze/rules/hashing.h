// The parts of a state's hash that all modes share. A hash is written field by field, so that a
// struct can change and old replays still verify.
#pragma once

#include "hero.h"

#include <flipcade/hash.h>

// Continues from `hash` with an array of 32-bit integers.
#define HASH_ARRAY(hash, array) hash_words(hash, (const int32_t *)(array), COUNT_OF(array))

static inline uint64_t hash_words(uint64_t hash, const int32_t *words, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_number(hash, words[i], 4);
    }
    return hash;
}

static inline uint64_t hash_mover(uint64_t hash, const struct mover *mover)
{
    return HASH_FIELDS(hash, mover->at.x, mover->at.y, mover->heading, mover->progress);
}

static inline uint64_t hash_hero(uint64_t hash, const struct hero *hero)
{
    return HASH_FIELDS(hash_mover(hash, &hero->mover), hero->held, hero->wanted, hero->turned,
                       hero->bite, hero->stall);
}
