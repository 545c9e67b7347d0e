// Changes to stored files that leave their checksums good.
#pragma once

#include "base/crc.h"
#include "replay/format.h"

#include <string.h>

// Where the fields of the header lie in its payload, as docs/formats.md gives them.
enum {
    FIELD_VERSION = 0,
    FIELD_RULES_VERSION = 4,
    FIELD_GAME = 8,
    FIELD_SEED = 32,
    FIELD_PLAYERS = 36,
    FIELD_FIRST_LEVEL = 40,
    FIELD_LIVES = 44,
    FIELD_EXTRA_LIFE_SCORE = 48,
    FIELD_DIFFICULTY = 52,
    FIELD_CONTENT_COUNT = 56,
    FIELD_MODE = 60,
};

#define HEADER_AT(field) (REPLAY_MAGIC_SIZE + BLOCK_HEAD_SIZE + FIELD_##field)

static inline size_t block_after(struct bytes file, size_t at)
{
    struct unpacker size = {(const uint8_t *)file.data + at + 2, 2};
    return at + BLOCK_OVERHEAD + unpack_number(&size, 2);
}

// Where the payload of the first block of that kind lies.
static inline size_t payload_at(struct bytes file, enum block_kind kind)
{
    size_t at = REPLAY_MAGIC_SIZE;
    while (file.data[at] != (char)kind) {
        at = block_after(file, at);
    }
    return at + BLOCK_HEAD_SIZE;
}

static inline void forge_word(struct bytes file, size_t offset, uint32_t value)
{
    memcpy(file.data + offset, &value, sizeof value);
    uint32_t crc = 0;
    for (size_t at = REPLAY_MAGIC_SIZE; at < file.size; at = block_after(file, at)) {
        size_t end = block_after(file, at) - sizeof crc;
        crc = crc32_bytes(crc, file.data + at, end - at);
        memcpy(file.data + end, &crc, sizeof crc);
    }
}
