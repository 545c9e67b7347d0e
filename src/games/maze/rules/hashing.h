// State hashes are written field by field, so that a struct can change and old replays still
// verify. Each field counts as four bytes, the lowest first.
#pragma once

#include "hero.h"

#include <flipcade/base/hash.h>

// Continues `*hash` with each of the other arguments.
#define HASH_FIELDS(hash, ...)                                                                     \
    hash_words(hash, (const int32_t[]){__VA_ARGS__}, COUNT_OF(((const int32_t[]){__VA_ARGS__})))
// The same with an array of 32-bit integers.
#define HASH_ARRAY(hash, array) hash_words(hash, (const int32_t *)(array), COUNT_OF(array))

static inline void hash_words(uint64_t *hash, const int32_t *words, int count)
{
    for (int i = 0; i < count; i++) {
        *hash = hash_number(*hash, words[i], 4);
    }
}

static inline void hash_mover(uint64_t *hash, const struct mover *mover)
{
    HASH_FIELDS(hash, mover->at.x, mover->at.y, mover->heading, mover->progress);
}

static inline void hash_hero(uint64_t *hash, const struct hero *hero)
{
    hash_mover(hash, &hero->mover);
    HASH_FIELDS(hash, hero->held, hero->wanted, hero->turned, hero->bite, hero->stall);
}
