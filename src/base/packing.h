// Writes and reads the little-endian numbers of a binary file, one field at a time.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// The caller makes sure that there is room.
struct packer {
    uint8_t *next;
};

static inline void pack_number(struct packer *packer, uint64_t number, int size)
{
    for (int i = 0; i < size; i++) {
        *packer->next++ = (uint8_t)(number >> 8 * i);
    }
}

static inline void pack_bytes(struct packer *packer, const void *bytes, size_t size)
{
    memcpy(packer->next, bytes, size);
    packer->next += size;
}

// Reading past the end gives zeroes and sets `overrun`, so one check after the last field will do.
struct unpacker {
    const uint8_t *next;
    size_t left;
    bool overrun;
};

static inline uint64_t unpack_number(struct unpacker *unpacker, int size)
{
    if (unpacker->left < (size_t)size) {
        *unpacker = (struct unpacker){.overrun = true};
        return 0;
    }
    uint64_t number = 0;
    for (int i = 0; i < size; i++) {
        number |= (uint64_t)*unpacker->next++ << 8 * i;
    }
    unpacker->left -= size;
    return number;
}

static inline void unpack_bytes(struct unpacker *unpacker, void *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        ((uint8_t *)bytes)[i] = (uint8_t)unpack_number(unpacker, 1);
    }
}

// Whether all has been read, and no more.
static inline bool unpacked_exactly(const struct unpacker *unpacker)
{
    return unpacker->left == 0 && !unpacker->overrun;
}
