// Hashes, for telling two states of a game apart and for the keys of backdrops.
#pragma once

#include <flipcade/maths.h>
#include <stddef.h>
#include <string.h>

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "state hashes assume this byte order");

#define HASH_START UINT64_C(0xcbf29ce484222325)
#define HASH_PRIME UINT64_C(0x100000001b3)

// 64-bit FNV-1a, continued from `hash`.
static inline uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *byte = bytes;
    for (size_t i = 0; i < size; i++) {
        // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): it reads any type.
        hash = (hash ^ byte[i]) * HASH_PRIME;
    }
    return hash;
}

// The same for the `size` low bytes of a number, the lowest first. A hash that is stored is made
// of these, field by field, so that it stays the same when a struct changes.
static inline uint64_t hash_number(uint64_t hash, int64_t number, int size)
{
    for (int i = 0; i < size; i++) {
        hash = (hash ^ (uint8_t)((uint64_t)number >> 8 * i)) * HASH_PRIME;
    }
    return hash;
}

// Eight bytes at a time, for keys that are made in every frame. It may change, so never store it.
static inline uint64_t hash_quickly(uint64_t hash, const void *bytes, size_t size)
{
    const uint8_t *next = bytes;
    for (uint64_t word; size >= sizeof word; size -= sizeof word, next += sizeof word) {
        memcpy(&word, next, sizeof word);
        hash = (hash ^ word) * UINT64_C(0x9e3779b97f4a7c15);
        hash ^= hash >> 32; // Multiplying carries a difference only upwards.
    }
    return hash_bytes(hash, next, size);
}

// Continues `hash` with a list of a state's fields, each as four bytes, and returns the new hash.
#define HASH_FIELDS(hash, ...)                                                                     \
    hash_fields(hash, (const int64_t[]){__VA_ARGS__}, COUNT_OF(((const int64_t[]){__VA_ARGS__})))

static inline uint64_t hash_fields(uint64_t hash, const int64_t *fields, int count)
{
    for (int i = 0; i < count; i++) {
        hash = hash_number(hash, fields[i], 4);
    }
    return hash;
}
