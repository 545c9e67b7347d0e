// Hashes, for telling two states of a game apart and for finding damage in files.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)
#define HASH_PRIME UINT64_C(0x100000001b3)

// 64-bit FNV-1a, continued from `hash`.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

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
uint64_t hash_quickly(uint64_t hash, const void *bytes, size_t size);

// The CRC-32 of zip and PNG, continued from `crc`; start from 0.
uint32_t crc32_bytes(uint32_t crc, const void *bytes, size_t size);
