// Hashes, and a checksum for finding damage in files.
#pragma once

#include <flipcade/hash.h>
#include <zlib.h>

// Continues from `crc`; start from 0.
static inline uint32_t crc32_bytes(uint32_t crc, const void *bytes, size_t size)
{
    return (uint32_t)crc32_z(crc, bytes, size);
}
