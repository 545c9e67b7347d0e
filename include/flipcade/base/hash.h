#pragma once

#include <stddef.h>
#include <stdint.h>

#define HASH_START UINT64_C(0xcbf29ce484222325)

// 64-bit FNV-1a, continued from `hash`. Hashed structs must have no padding and no pointers.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

// The CRC-32 of zip and PNG, continued from `crc`; start from 0.
uint32_t crc32_bytes(uint32_t crc, const void *bytes, size_t size);
