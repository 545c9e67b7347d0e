#include "recorder.h"

#include <flipcade/base/hash.h>
#include <flipcade/base/memory.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Enough for the block that crosses the line, one more, and the end.
#define CLOSING_ROOM (3 * MAX_INPUTS_BLOCK)

void recorder_init(struct recorder *recorder)
{
    // The extra lets even an adopted file of the greatest size be closed.
    *recorder = (struct recorder){.data = allocate(REPLAY_MAX_SIZE + CLOSING_ROOM), .ended = true};
}

void recorder_finish(struct recorder *recorder)
{
    free(recorder->data);
}

static char *next_payload(const struct recorder *recorder)
{
    return recorder->data + recorder->size + sizeof(struct block_head);
}

// Frames a payload that is already in place.
static void seal_block(struct recorder *recorder, enum block_kind kind, size_t size)
{
    struct block_head head = {.kind = kind, .size = size};
    head.check = block_check(head);
    char *block = recorder->data + recorder->size;
    memcpy(block, &head, sizeof head);
    recorder->crc = crc32_bytes(recorder->crc, block, sizeof head + size);
    memcpy(block + sizeof head + size, &recorder->crc, sizeof recorder->crc);
    recorder->size += BLOCK_OVERHEAD + size;
}

static void add_block(struct recorder *recorder, enum block_kind kind, const void *payload,
                      size_t size)
{
    memcpy(next_payload(recorder), payload, size);
    seal_block(recorder, kind, size);
}

void recorder_begin(struct recorder *recorder, const struct session *session,
                    const struct game_content *content)
{
    *recorder = (struct recorder){.data = recorder->data, .size = REPLAY_MAGIC_SIZE};
    memcpy(recorder->data, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);

    struct replay_header header = {.version = REPLAY_VERSION,
                                   .rules_version = session->type->rules_version,
                                   .options = session->options,
                                   .content_count = content->count};
    snprintf(header.game, sizeof header.game, "%s", session->type->id);
    add_block(recorder, BLOCK_HEADER, &header, sizeof header);
    for (int i = 0; i < content->count; i++) {
        add_block(recorder, BLOCK_CONTENT, content->files[i].text, content->files[i].size);
    }
}

void recorder_adopt(struct recorder *recorder, struct bytes blocks, bool ended)
{
    *recorder = (struct recorder){.data = recorder->data, .size = blocks.size, .ended = ended};
    memcpy(recorder->data, blocks.data, blocks.size);
    memcpy(&recorder->crc, blocks.data + blocks.size - sizeof recorder->crc, sizeof recorder->crc);
}

static void add_to_runs(struct open_block *open, uint8_t *runs, const struct game_input *input)
{
    const uint8_t *before = (const uint8_t *)&open->input;
    const uint8_t *now = (const uint8_t *)input;
    struct run_head head = {.ticks = 1};
    size_t end = open->runs_size + sizeof head;
    for (size_t i = 0; i < sizeof *input; i++) {
        if (now[i] != before[i]) {
            head.changes |= 1U << i;
            runs[end++] = now[i];
        }
    }
    if (head.changes == 0 && open->ticks > 0) {
        runs[open->last_run + offsetof(struct run_head, ticks)]++;
    } else {
        memcpy(runs + open->runs_size, &head, sizeof head);
        open->last_run = open->runs_size;
        open->runs_size = end;
        open->input = *input;
    }
    open->ticks++;
}

void recorder_add(struct recorder *recorder, const struct session *session,
                  const struct game_input *input)
{
    if (recorder->ended) {
        return;
    }
    uint8_t *runs = (uint8_t *)next_payload(recorder) + sizeof(struct checkpoint);
    add_to_runs(&recorder->open, runs, input);
    if (recorder->size > REPLAY_MAX_SIZE - CLOSING_ROOM) {
        recorder_end(recorder, session);
        recorder->full = true;
    } else if (recorder->open.ticks == BLOCK_TICKS) {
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
        struct checkpoint checkpoint = checkpoint_of(session);
        memcpy(next_payload(recorder), &checkpoint, sizeof checkpoint);
        seal_block(recorder, BLOCK_INPUTS, sizeof checkpoint + recorder->open.runs_size);
        recorder->open = (struct open_block){0};
    }
}

void recorder_end(struct recorder *recorder, const struct session *session)
{
    if (!recorder->ended) {
        recorder_checkpoint(recorder, session);
        struct replay_end end = {checkpoint_of(session)};
        memcpy(end.scores, session->status.scores, sizeof end.scores);
        add_block(recorder, BLOCK_END, &end, sizeof end);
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
