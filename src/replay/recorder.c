// Packs a game's inputs into runs, and the runs into blocks.
#include "recorder.h"

#include "base/crc.h"
#include "base/memory.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void recorder_init(struct recorder *recorder)
{
    *recorder = (struct recorder){.data = allocate(RECORDER_CAPACITY), .ended = true};
}

void recorder_finish(struct recorder *recorder)
{
    free(recorder->data);
}

static uint8_t *next_payload(const struct recorder *recorder)
{
    return (uint8_t *)recorder->data + recorder->size + BLOCK_HEAD_SIZE;
}

// Makes a block of the payload that lies from next_payload() up to where `payload` has got.
static void seal_block(struct recorder *recorder, enum block_kind kind, struct packer payload)
{
    size_t size = payload.next - next_payload(recorder);
    uint8_t *block = next_payload(recorder) - BLOCK_HEAD_SIZE;
    struct packer head = {block};
    pack_number(&head, kind, 1);
    pack_number(&head, block_check(kind, size), 1);
    pack_number(&head, size, 2);
    recorder->crc = crc32_bytes(recorder->crc, block, BLOCK_HEAD_SIZE + size);
    pack_number(&payload, recorder->crc, BLOCK_CRC_SIZE);
    recorder->size += BLOCK_OVERHEAD + size;
}

void recorder_begin(struct recorder *recorder, const struct session *session,
                    const struct game_content *content)
{
    struct replay_header header = {.options = session->options,
                                   .content_count = content->count,
                                   .challenge_day = session->challenge_day};
    snprintf(header.game, sizeof header.game, "%s", session->type->id);
    snprintf(header.mode, sizeof header.mode, "%s", session->mode->id);
    *recorder = (struct recorder){
        .data = recorder->data, .size = REPLAY_MAGIC_SIZE, .version = REPLAY_VERSION};
    memcpy(recorder->data, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);

    struct packer payload = {next_payload(recorder)};
    header_pack(&payload, &header);
    seal_block(recorder, BLOCK_HEADER, payload);
    for (int i = 0; i < content->count; i++) {
        payload.next = next_payload(recorder);
        pack_bytes(&payload, content->files[i].text, content->files[i].size);
        seal_block(recorder, BLOCK_CONTENT, payload);
    }
}

void recorder_adopt(struct recorder *recorder, struct bytes blocks, bool ended)
{
    // The version opens the first block's payload, and the CRC closes the last block.
    const uint8_t *start = (const uint8_t *)blocks.data;
    struct unpacker version = {start + REPLAY_MAGIC_SIZE + BLOCK_HEAD_SIZE, 4};
    struct unpacker crc = {start + blocks.size - BLOCK_CRC_SIZE, BLOCK_CRC_SIZE};
    *recorder = (struct recorder){.data = recorder->data,
                                  .size = blocks.size,
                                  .version = unpack_number(&version, 4),
                                  .crc = unpack_number(&crc, BLOCK_CRC_SIZE),
                                  .ended = ended};
    memcpy(recorder->data, blocks.data, blocks.size);
}

// Lengthens the last run if the input is the same, and otherwise starts another.
static void add_to_runs(struct recorder *recorder, const struct game_input *input)
{
    struct open_block *open = &recorder->open;
    uint8_t *runs = next_payload(recorder) + CHECKPOINT_SIZE;
    int seats = replay_seats(recorder->version);
    struct packed_input now = input_pack(input);
    struct packer changed = {runs + open->runs_size + 1 + seats};
    uint32_t changes = 0;
    for (int i = 0; i < seats * SEAT_INPUT_SIZE; i++) {
        if (now.bytes[i] != open->input.bytes[i]) {
            changes |= 1U << i;
            pack_number(&changed, now.bytes[i], 1);
        }
    }
    if (changes == 0 && open->ticks > 0) {
        runs[open->last_run]++;
    } else {
        struct packer head = {runs + open->runs_size};
        pack_number(&head, 1, 1);
        pack_number(&head, changes, seats);
        open->last_run = open->runs_size;
        open->runs_size = changed.next - runs;
        open->input = now;
    }
    open->ticks++;
}

void recorder_add(struct recorder *recorder, const struct session *session,
                  const struct game_input *input)
{
    if (recorder->ended) {
        return;
    }
    add_to_runs(recorder, input);
    if (recorder->size > REPLAY_MAX_SIZE - CLOSING_ROOM) {
        recorder_end(recorder, session);
        recorder->full = true;
    } else if (recorder->open.ticks == CHECKPOINT_TICKS) {
        recorder_checkpoint(recorder, session);
    }
}

static struct checkpoint checkpoint_of(const struct session *session)
{
    return (struct checkpoint){session->ticks, session_hash(session)};
}

void recorder_checkpoint(struct recorder *recorder, const struct session *session)
{
    if (recorder->open.ticks > 0) {
        struct packer payload = {next_payload(recorder)};
        checkpoint_pack(&payload, checkpoint_of(session));
        payload.next += recorder->open.runs_size;
        seal_block(recorder, BLOCK_INPUTS, payload);
        recorder->open = (struct open_block){0};
    }
}

void recorder_end(struct recorder *recorder, const struct session *session)
{
    if (!recorder->ended) {
        recorder_checkpoint(recorder, session);
        struct packer payload = {next_payload(recorder)};
        checkpoint_pack(&payload, checkpoint_of(session));
        for (int seat = 0; seat < replay_seats(recorder->version); seat++) {
            pack_number(&payload, session->status.scores[seat], 4);
        }
        seal_block(recorder, BLOCK_END, payload);
        recorder->ended = true;
    }
}

struct bytes recorder_snapshot(const struct recorder *recorder, const struct session *session)
{
    // What the copy adds lies past the open block's runs, where the original will overwrite it.
    struct recorder copy = *recorder;
    recorder_end(&copy, session);
    return (struct bytes){copy.data, copy.size};
}
