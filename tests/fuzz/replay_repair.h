// Mends what a fuzzer cannot guess in a replay, so that its changes reach the decoder and the
// rules: the checks, the CRCs and the tick counts. Every state hash becomes 0, which is what the
// games of hashless_catalogue() report.
#pragma once

#include "cabinet/replay/playback.h"
#include "real_games.h"

#include <flipcade/base/hash.h>
#include <flipcade/base/memory.h>
#include <string.h>

static uint64_t no_hash(const void *state)
{
    (void)state;
    return 0;
}

static struct catalogue hashless_catalogue(void)
{
    static struct game_type types[REAL_GAME_COUNT];
    struct catalogue catalogue = {.count = REAL_GAME_COUNT};
    for (int i = 0; i < REAL_GAME_COUNT; i++) {
        types[i] = *real_games()[i].type;
        types[i].hash = no_hash;
        types[i].rules_version = 1;
        catalogue.types[i] = &types[i];
    }
    return catalogue;
}

static uint64_t ticks_in_runs(const char *runs, size_t size)
{
    uint64_t ticks = 0;
    struct run_head head;
    for (size_t at = 0; at + sizeof head <= size;
         at += sizeof head + __builtin_popcount(head.changes)) {
        memcpy(&head, runs + at, sizeof head);
        ticks += head.ticks;
    }
    return ticks;
}

// The caller frees the copy's data.
static struct bytes repaired_copy(const uint8_t *data, size_t size)
{
    char *copy = memcpy(allocate(size + (size == 0)), data, size);
    struct checkpoint checkpoint = {0};
    uint32_t crc = 0;
    struct block_head head;
    for (size_t at = REPLAY_MAGIC_SIZE; at + sizeof head <= size;
         at += BLOCK_OVERHEAD + head.size) {
        memcpy(&head, copy + at, sizeof head);
        head.check = block_check(head);
        memcpy(copy + at, &head, sizeof head);
        if (at + BLOCK_OVERHEAD + head.size > size) {
            break;
        }
        char *payload = copy + at + sizeof head;
        if (head.kind == BLOCK_INPUTS && head.size >= sizeof checkpoint) {
            checkpoint.ticks +=
                ticks_in_runs(payload + sizeof checkpoint, head.size - sizeof checkpoint);
        }
        if ((head.kind == BLOCK_INPUTS || head.kind == BLOCK_END) &&
            head.size >= sizeof checkpoint) {
            memcpy(payload, &checkpoint, sizeof checkpoint);
        }
        crc = crc32_bytes(crc, copy + at, sizeof head + head.size);
        memcpy(payload + head.size, &crc, sizeof crc);
    }
    return (struct bytes){copy, size};
}
