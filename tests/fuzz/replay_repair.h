// Mends what a fuzzer cannot guess in a replay, so that its changes reach the decoder and the
// rules: the checks, the CRCs and the tick counts. Every state hash becomes 0, which is what the
// games of hashless_catalogue() report.
#pragma once

#include "base/crc.h"
#include "base/memory.h"
#include "real_games.h"
#include "replay/playback.h"

#include <string.h>

static uint64_t no_hash(const void *state)
{
    (void)state;
    return 0;
}

static struct catalogue hashless_catalogue(void)
{
    static struct game_type types[MAX_INSTALLED_GAMES];
    static struct game_mode modes[MAX_INSTALLED_GAMES][MAX_MODES];
    static const struct game_type *list[MAX_INSTALLED_GAMES];
    for (int i = 0; i < real_game_count(); i++) {
        types[i] = *real_games()[i];
        for (int place = 0; place < game_mode_count(&types[i]); place++) {
            modes[i][place] = *types[i].modes[place];
            modes[i][place].code.hash = no_hash;
            types[i].modes[place] = &modes[i][place];
        }
        types[i].load = NULL;
        list[i] = &types[i];
    }
    return (struct catalogue){list, real_game_count()};
}

static uint64_t ticks_in_runs(struct unpacker runs, int seats)
{
    uint64_t ticks = 0;
    while (runs.left > 0) {
        ticks += unpack_number(&runs, 1);
        for (int left = __builtin_popcountll(unpack_number(&runs, seats)); left > 0; left--) {
            unpack_number(&runs, 1);
        }
    }
    return ticks;
}

// The caller frees the copy's data.
static struct bytes repaired_copy(const uint8_t *data, size_t size)
{
    uint8_t *copy = memcpy(allocate(size + (size == 0)), data, size);
    struct checkpoint checkpoint = {0};
    uint32_t crc = 0;
    int seats = MAX_PLAYERS;
    for (size_t at = REPLAY_MAGIC_SIZE, length; at + BLOCK_HEAD_SIZE <= size;
         at += BLOCK_OVERHEAD + length) {
        uint8_t kind = copy[at];
        length = copy[at + 2] | copy[at + 3] << 8;
        copy[at + 1] = block_check(kind, length);
        if (at + BLOCK_OVERHEAD + length > size) {
            break;
        }
        uint8_t *payload = copy + at + BLOCK_HEAD_SIZE;
        if (kind == BLOCK_HEADER) {
            seats = replay_seats(payload[0]);
        }
        if (kind == BLOCK_INPUTS && length >= CHECKPOINT_SIZE) {
            struct unpacker runs = {payload + CHECKPOINT_SIZE, length - CHECKPOINT_SIZE};
            checkpoint.ticks += ticks_in_runs(runs, seats);
        }
        if ((kind == BLOCK_INPUTS || kind == BLOCK_END) && length >= CHECKPOINT_SIZE) {
            checkpoint_pack(&(struct packer){payload}, checkpoint);
        }
        crc = crc32_bytes(crc, copy + at, BLOCK_HEAD_SIZE + length);
        pack_number(&(struct packer){payload + length}, crc, BLOCK_CRC_SIZE);
    }
    return (struct bytes){(char *)copy, size};
}
