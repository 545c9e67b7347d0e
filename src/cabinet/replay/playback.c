#include "playback.h"

#include <flipcade/base/hash.h>
#include <flipcade/base/text.h>
#include <inttypes.h>
#include <string.h>

struct block {
    enum block_kind kind;
    const char *payload;
    size_t size;
};

// For `return STOP(...)`, which is false.
#define STOP(playback, why, ...) ((playback)->state = (why), fail(&(playback)->error, __VA_ARGS__))

static bool cut_short(struct playback *playback)
{
    return STOP(playback, PLAYBACK_CUT_SHORT, "cut short: the replay breaks off after %zu bytes",
                playback->file.size);
}

static bool damaged(struct playback *playback)
{
    return STOP(playback, PLAYBACK_DAMAGED, "damaged: the block at byte %zu fails its checksum",
                playback->offset);
}

static bool malformed(struct playback *playback)
{
    return STOP(playback, PLAYBACK_IMPOSSIBLE, "damaged: the block before byte %zu makes no sense",
                playback->offset);
}

static bool read_magic(struct playback *playback)
{
    struct bytes file = playback->file;
    size_t present = file.size < REPLAY_MAGIC_SIZE ? file.size : REPLAY_MAGIC_SIZE;
    if (present > 0 && memcmp(file.data, REPLAY_MAGIC, present) != 0) {
        return STOP(playback, PLAYBACK_DAMAGED, "not a flipcade replay, or damaged at its start");
    }
    playback->offset = present;
    return true;
}

static bool read_block(struct playback *playback, struct block *block)
{
    size_t left = playback->file.size - playback->offset;
    struct block_head head;
    if (left < sizeof head) {
        return cut_short(playback);
    }
    const char *start = playback->file.data + playback->offset;
    memcpy(&head, start, sizeof head);
    if (head.check != block_check(head)) {
        return damaged(playback);
    }
    if (left < BLOCK_OVERHEAD + head.size) {
        return cut_short(playback);
    }
    uint32_t crc = crc32_bytes(playback->crc, start, sizeof head + head.size);
    if (memcmp(&crc, start + sizeof head + head.size, sizeof crc) != 0) {
        return damaged(playback);
    }
    playback->crc = crc;
    playback->offset += BLOCK_OVERHEAD + head.size;
    *block = (struct block){head.kind, start + sizeof head, head.size};
    return true;
}

// Moves the next `size` bytes of the payload out, if it has that many.
static bool take(struct block *block, void *to, size_t size)
{
    if (block->size < size) {
        return false;
    }
    memcpy(to, block->payload, size);
    block->payload += size;
    block->size -= size;
    return true;
}

static bool read_header(struct playback *playback)
{
    struct replay_header *header = &playback->header;
    struct block block = {0};
    if (!read_block(playback, &block)) {
        return false;
    }
    struct block peek = block;
    if (block.kind != BLOCK_HEADER || !take(&peek, &header->version, sizeof header->version)) {
        return malformed(playback);
    }
    if (header->version > REPLAY_VERSION) {
        return STOP(playback, PLAYBACK_NEWER_FORMAT,
                    "in format %u, from a newer flipcade; this one reads format %d",
                    header->version, REPLAY_VERSION);
    }
    if (!take(&block, header, sizeof *header) || block.size > 0 || header->version == 0 ||
        header->content_count > MAX_CONTENT_FILES || header->game[GAME_ID_SIZE - 1] != '\0') {
        return malformed(playback);
    }
    text_copy_printable(header->game, sizeof header->game, header->game);
    return true;
}

static const struct game_type *find_rules(struct playback *playback,
                                          const struct catalogue *catalogue)
{
    const struct replay_header *header = &playback->header;
    for (int i = 0; i < catalogue->count; i++) {
        const struct game_type *type = catalogue->types[i];
        if (strcmp(type->id, header->game) != 0) {
            continue;
        }
        if (type->rules_version == header->rules_version) {
            return type;
        }
        STOP(playback, PLAYBACK_OTHER_RULES,
             "played by other rules: version %u of %s, and this flipcade has version %u",
             header->rules_version, type->id, type->rules_version);
        return NULL;
    }
    STOP(playback, PLAYBACK_OTHER_RULES, "of a game that this flipcade does not have: \"%s\"",
         header->game);
    return NULL;
}

static bool read_content(struct playback *playback)
{
    struct game_content *content = &playback->content;
    while (content->count < (int)playback->header.content_count) {
        struct block block = {0};
        if (!read_block(playback, &block)) {
            return false;
        }
        if (block.kind != BLOCK_CONTENT || block.size > MAX_CONTENT_FILE_SIZE) {
            return malformed(playback);
        }
        content->files[content->count++] = (struct content_file){block.payload, block.size};
    }
    return true;
}

static bool decode_inputs(struct playback *playback, struct block block)
{
    playback->input_count = playback->next_input = 0;
    if (block.kind != BLOCK_INPUTS ||
        !take(&block, &playback->checkpoint, sizeof playback->checkpoint)) {
        return false;
    }
    struct game_input input = {0};
    do {
        struct run_head head;
        if (!take(&block, &head, sizeof head) || head.ticks == 0 ||
            playback->input_count + head.ticks > BLOCK_TICKS) {
            return false;
        }
        for (size_t i = 0; i < sizeof input; i++) {
            if ((head.changes & 1U << i) && !take(&block, (uint8_t *)&input + i, 1)) {
                return false;
            }
        }
        for (int i = 0; i < head.ticks; i++) {
            playback->inputs[playback->input_count++] = input;
        }
    } while (block.size > 0);
    return true;
}

static bool went_astray(struct playback *playback, const struct session *session)
{
    return STOP(playback, PLAYBACK_IMPOSSIBLE,
                "does not play out as recorded: it has gone astray by tick %" PRId64,
                session->ticks);
}

static bool is_at(const struct session *session, struct checkpoint checkpoint)
{
    return checkpoint.ticks == (uint64_t)session->ticks &&
           checkpoint.state_hash == session_hash(session);
}

static bool nothing_follows(struct playback *playback)
{
    return playback->offset == playback->file.size ||
           STOP(playback, PLAYBACK_IMPOSSIBLE, "damaged: %zu bytes follow the end of the replay",
                playback->file.size - playback->offset);
}

static bool reach_end(struct playback *playback, const struct session *session, struct block block)
{
    struct replay_end end;
    if (!take(&block, &end, sizeof end) || block.size > 0) {
        return malformed(playback);
    }
    if (!is_at(session, end.checkpoint) ||
        memcmp(end.scores, session->status.scores, sizeof end.scores) != 0) {
        return went_astray(playback, session);
    }
    playback->state = PLAYBACK_ENDED;
    return nothing_follows(playback);
}

static bool load_next_block(struct playback *playback, const struct session *session)
{
    struct block block = {0};
    if (!read_block(playback, &block)) {
        return false;
    }
    if (block.kind == BLOCK_END) {
        return reach_end(playback, session, block);
    }
    return decode_inputs(playback, block) || malformed(playback);
}

bool playback_start(struct playback *playback, struct bytes file, const struct catalogue *catalogue,
                    struct session *session)
{
    *playback = (struct playback){.file = file};
    if (!read_magic(playback) || !read_header(playback)) {
        return false;
    }
    const struct game_type *type = find_rules(playback, catalogue);
    if (!type || !read_content(playback)) {
        return false;
    }
    if (!session_start(session, type, &playback->header.options, &playback->content,
                       &playback->error)) {
        playback->state = PLAYBACK_IMPOSSIBLE;
        return false;
    }
    load_next_block(playback, session);
    return true;
}

const struct game_input *playback_step(struct playback *playback, struct session *session,
                                       struct cues *cues)
{
    if (playback->state == PLAYBACK_PLAYING && session->status.over) {
        went_astray(playback, session);
    }
    if (playback->state != PLAYBACK_PLAYING) {
        return NULL;
    }
    playback->played = playback->inputs[playback->next_input++];
    session_step(session, &playback->played, cues);
    if (playback->next_input == playback->input_count) {
        if (is_at(session, playback->checkpoint)) {
            load_next_block(playback, session);
        } else {
            went_astray(playback, session);
        }
    }
    return &playback->played;
}

void playback_run(struct playback *playback, struct session *session)
{
    struct cues unheard = {0};
    while (playback_step(playback, session, &unheard)) {
        unheard.played.count = unheard.held.count = 0;
    }
}

bool playback_check_ahead(const struct playback *playback, struct error *error)
{
    struct playback scout = *playback;
    struct block block = {0};
    while (scout.state == PLAYBACK_PLAYING && read_block(&scout, &block)) {
        if (block.kind == BLOCK_END && nothing_follows(&scout)) {
            scout.state = PLAYBACK_ENDED;
        }
    }
    *error = scout.error;
    return scout.state == PLAYBACK_ENDED;
}
