// Changes to stored files that leave their checksums good.
#pragma once

#include "cabinet/replay/format.h"

#include <flipcade/base/hash.h>
#include <string.h>

#define HEADER_AT(field)                                                                           \
    (REPLAY_MAGIC_SIZE + sizeof(struct block_head) + offsetof(struct replay_header, field))

static inline size_t block_after(struct bytes file, size_t at)
{
    struct block_head head;
    memcpy(&head, file.data + at, sizeof head);
    return at + BLOCK_OVERHEAD + head.size;
}

// Where the payload of the first block of that kind lies.
static inline size_t payload_at(struct bytes file, enum block_kind kind)
{
    size_t at = REPLAY_MAGIC_SIZE;
    while (file.data[at] != (char)kind) {
        at = block_after(file, at);
    }
    return at + sizeof(struct block_head);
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
