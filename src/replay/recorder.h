// Writes a game into memory as it is played. The first `size` bytes are always whole blocks, and
// are a saved game until recorder_end() makes them a replay.
#pragma once

#include "format.h"
#include "game/session.h"

// Enough for the block that crosses the limit, one more, and the end.
#define CLOSING_ROOM (3 * MAX_INPUTS_BLOCK)
// The extra lets even an adopted file of the greatest size be closed.
#define RECORDER_CAPACITY (REPLAY_MAX_SIZE + CLOSING_ROOM)

struct recorder {
    char *data; // RECORDER_CAPACITY bytes, which cost nothing until they are touched.
    size_t size;
    uint32_t version; // Of the format. A saved game goes on in the one that it began in.
    uint32_t crc;     // Of the last block.
    bool ended;
    bool full; // It ran out of room, and ended before the game did.

    // The block being filled, which lies just past `size`.
    struct open_block {
        int ticks;
        size_t runs_size, last_run;
        struct packed_input input;
    } open;
};

void recorder_init(struct recorder *recorder);
void recorder_finish(struct recorder *recorder);

// For a session that has just started.
void recorder_begin(struct recorder *recorder, const struct session *session,
                    const struct game_content *content);
// Carries on from the whole blocks of a saved game, or takes over a finished replay.
void recorder_adopt(struct recorder *recorder, struct bytes blocks, bool ended);

// For a session that has just taken this input.
void recorder_add(struct recorder *recorder, const struct session *session,
                  const struct game_input *input);
// Closes the open block early.
void recorder_checkpoint(struct recorder *recorder, const struct session *session);
void recorder_end(struct recorder *recorder, const struct session *session);

// A complete replay of the game so far, which lasts until the next input. Recording can go on.
struct bytes recorder_snapshot(const struct recorder *recorder, const struct session *session);
