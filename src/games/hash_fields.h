// Hashes a list of a state's fields, each as four bytes.
#pragma once

#include <flipcade/base/hash.h>
#include <flipcade/base/maths.h>

// Continues from `hash`, and returns the new hash.
#define HASH_FIELDS(hash, ...)                                                                     \
    hash_fields(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static inline uint64_t hash_fields(uint64_t hash, const int64_t *fields, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_number(hash, fields[i], 4);
    }
    return hash;
}
