// Reads a replay block by block, and checks that the game goes as it was recorded.
#include "playback.h"

#include "base/crc.h"

#include <inttypes.h>
#include <string.h>

struct block {
    enum block_kind kind;
    struct unpacker payload;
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
    const uint8_t *start = (const uint8_t *)playback->file.data + playback->offset;
    struct unpacker rest = {start, playback->file.size - playback->offset};
    uint8_t kind = unpack_number(&rest, 1);
    uint8_t check = unpack_number(&rest, 1);
    size_t size = unpack_number(&rest, 2);
    if (rest.overrun) {
        return cut_short(playback);
    }
    if (check != block_check(kind, size)) {
        return damaged(playback);
    }
    if (rest.left < size + BLOCK_CRC_SIZE) {
        return cut_short(playback);
    }
    uint32_t crc = crc32_bytes(playback->crc, start, BLOCK_HEAD_SIZE + size);
    struct unpacker stored_crc = {rest.next + size, BLOCK_CRC_SIZE};
    if (crc != unpack_number(&stored_crc, BLOCK_CRC_SIZE)) {
        return damaged(playback);
    }
    playback->crc = crc;
    playback->offset += BLOCK_OVERHEAD + size;
    *block = (struct block){kind, {rest.next, size}};
    return true;
}

static bool read_header(struct playback *playback)
{
    struct replay_header *header = &playback->header;
    struct block block = {0};
    if (!read_block(playback, &block)) {
        return false;
    }
    if (block.kind == BLOCK_HEADER && header_unpack(&block.payload, header)) {
        return true;
    }
    if (header->version > REPLAY_VERSION) {
        return STOP(playback, PLAYBACK_NEWER_FORMAT,
                    "in format %u, from a newer flipcade; this one reads format %d",
                    header->version, REPLAY_VERSION);
    }
    return malformed(playback);
}

static const struct game_type *find_game(struct playback *playback,
                                         const struct catalogue *catalogue)
{
    for (int i = 0; i < catalogue->count; i++) {
        const struct game_type *type = catalogue->types[i];
        if (strcmp(type->id, playback->header.game) != 0) {
            continue;
        }
        if (game_load(type, GAME_CODE)) {
            return type;
        }
        STOP(playback, PLAYBACK_OTHER_RULES, "of a game that cannot be loaded: %s", type->fault);
        return NULL;
    }
    STOP(playback, PLAYBACK_OTHER_RULES, "of a game that this flipcade does not have: \"%s\"",
         playback->header.game);
    return NULL;
}

// A mode plays every version of its rules up to its own.
static const struct game_mode *find_mode(struct playback *playback, const struct game_type *type)
{
    const struct replay_header *header = &playback->header;
    uint32_t version = header->options.rules_version;
    for (int i = 0; i < game_mode_count(type); i++) {
        const struct game_mode *mode = type->modes[i];
        if (strcmp(mode->id, header->mode) != 0) {
            continue;
        }
        if (version >= 1 && version <= mode->rules_version) {
            return mode;
        }
        STOP(playback, PLAYBACK_OTHER_RULES,
             "played by other rules: version %u of %s, and this flipcade has version %u", version,
             type->id, mode->rules_version);
        return NULL;
    }
    STOP(playback, PLAYBACK_OTHER_RULES, "of a mode that this flipcade does not have: \"%s\"",
         header->mode);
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
        if (block.kind != BLOCK_CONTENT || block.payload.left > MAX_CONTENT_FILE_SIZE) {
            return malformed(playback);
        }
        content->files[content->count++] =
            (struct content_file){(const char *)block.payload.next, block.payload.left};
    }
    return true;
}

static bool decode_inputs(struct playback *playback, struct block block)
{
    struct unpacker *payload = &block.payload;
    int seats = replay_seats(playback->header.version);
    struct packed_input packed = {0};
    playback->input_count = playback->next_input = 0;
    playback->checkpoint = checkpoint_unpack(payload);
    do {
        int ticks = (int)unpack_number(payload, 1);
        uint64_t changes = unpack_number(payload, seats);
        if (ticks == 0 || playback->input_count + ticks > BLOCK_TICKS) {
            return false;
        }
        for (int i = 0; i < INPUT_SIZE; i++) {
            if (changes >> i & 1) {
                packed.bytes[i] = unpack_number(payload, 1);
            }
        }
        struct game_input input = input_unpack(&packed);
        for (int i = 0; i < ticks; i++) {
            playback->inputs[playback->input_count++] = input;
        }
    } while (payload->left > 0);
    return block.kind == BLOCK_INPUTS && unpacked_exactly(payload);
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
    bool as_recorded = is_at(session, checkpoint_unpack(&block.payload));
    for (int seat = 0; seat < replay_seats(playback->header.version); seat++) {
        as_recorded &= (int32_t)unpack_number(&block.payload, 4) == session->status.scores[seat];
    }
    if (!unpacked_exactly(&block.payload)) {
        return malformed(playback);
    }
    if (!as_recorded) {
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
    const struct game_type *type = find_game(playback, catalogue);
    const struct game_mode *mode = type ? find_mode(playback, type) : NULL;
    if (!mode || !read_content(playback)) {
        return false;
    }
    if (!session_start(session, type, mode, &playback->header.options, &playback->content,
                       &playback->error)) {
        playback->state = PLAYBACK_IMPOSSIBLE;
        return false;
    }
    session->challenge_day = playback->header.challenge_day;
    load_next_block(playback, session);
    return true;
}

const struct game_input *playback_step(struct playback *playback, struct session *session,
                                       struct game_output *output)
{
    if (playback->state == PLAYBACK_PLAYING && session->status.over) {
        went_astray(playback, session);
    }
    if (playback->state != PLAYBACK_PLAYING) {
        return NULL;
    }
    playback->played = playback->inputs[playback->next_input++];
    session_step(session, &playback->played, output);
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
    struct game_output unheard = {0};
    while (playback_step(playback, session, &unheard)) {
        unheard.cues.played.count = unheard.cues.held.count = 0;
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
