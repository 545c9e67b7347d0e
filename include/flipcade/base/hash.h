// Hashes, and a checksum for finding damage in files.
#pragma once

#include <flipcade/hash.h>

// The CRC-32 of zip and PNG, continued from `crc`; start from 0.
uint32_t crc32_bytes(uint32_t crc, const void *bytes, size_t size);
