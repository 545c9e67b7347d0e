// The fields of a replay's header, checkpoints and inputs, in the order in which they are stored.
#include "format.h"
#include "base/wall_clock.h"

#include <flipcade/text.h>

void header_pack(struct packer *packer, const struct replay_header *header)
{
    const struct game_options *options = &header->options;
    pack_number(packer, REPLAY_VERSION, 4);
    pack_number(packer, options->rules_version, 4);
    pack_bytes(packer, header->game, sizeof header->game);
    pack_number(packer, options->seed, 4);
    pack_number(packer, options->seats, 4);
    pack_number(packer, options->first_level, 4);
    pack_number(packer, options->lives, 4);
    pack_number(packer, options->extra_life_score, 4);
    pack_number(packer, options->difficulty, 4);
    pack_number(packer, header->content_count, 4);
    pack_bytes(packer, header->mode, sizeof header->mode);
    pack_number(packer, options->tall, 4);
    pack_number(packer, options->assists, 4);

    pack_number(packer, options->twist, 4);
    pack_number(packer, header->challenge_day, 4);
}

static bool unpack_id(struct unpacker *unpacker, char id[GAME_ID_SIZE])
{
    char stored[GAME_ID_SIZE];
    unpack_bytes(unpacker, stored, sizeof stored);
    if (stored[GAME_ID_SIZE - 1] != '\0') {
        return false;
    }
    text_copy_printable(id, GAME_ID_SIZE, stored);
    return true;
}

bool header_unpack(struct unpacker *unpacker, struct replay_header *header)
{
    struct game_options *options = &header->options;
    *header = (struct replay_header){.version = unpack_number(unpacker, 4), .mode = CLASSIC_MODE};
    if (header->version == 0 || header->version > REPLAY_VERSION) {
        return false;
    }
    options->rules_version = unpack_number(unpacker, 4);
    bool valid = unpack_id(unpacker, header->game);
    options->seed = unpack_number(unpacker, 4);
    options->seats = unpack_number(unpacker, 4);
    options->first_level = (int32_t)unpack_number(unpacker, 4);
    options->lives = (int32_t)unpack_number(unpacker, 4);
    options->extra_life_score = (int32_t)unpack_number(unpacker, 4);
    options->difficulty = (int32_t)unpack_number(unpacker, 4);
    header->content_count = unpack_number(unpacker, 4);
    if (header->version == 1) {
        // This version holds a count of players. One that is out of range gives no seats.
        uint32_t players = options->seats;
        options->seats = players <= (uint32_t)replay_seats(1) ? FIRST_SEATS(players) : 0;
    } else {
        valid &= unpack_id(unpacker, header->mode);
        options->tall = unpack_number(unpacker, 4) != 0;
        options->assists = unpack_number(unpacker, 4);
    }
    if (header->version >= 3) {
        options->twist = unpack_number(unpacker, 4);
        uint64_t day = unpack_number(unpacker, 4);
        header->challenge_day = (int)(day % (LAST_DAY + 1));
        valid &= day <= LAST_DAY;
    }
    return valid && unpacked_exactly(unpacker) && header->content_count <= MAX_CONTENT_FILES;
}

void checkpoint_pack(struct packer *packer, struct checkpoint checkpoint)
{
    pack_number(packer, checkpoint.ticks, 8);
    pack_number(packer, checkpoint.state_hash, 8);
}

struct checkpoint checkpoint_unpack(struct unpacker *unpacker)
{
    struct checkpoint checkpoint = {.ticks = unpack_number(unpacker, 8)};
    checkpoint.state_hash = unpack_number(unpacker, 8);
    return checkpoint;
}

struct packed_input input_pack(const struct game_input *input)
{
    struct packed_input packed;
    struct packer packer = {packed.bytes};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct player_input *player = &input->players[seat];
        pack_number(&packer, player->held, 1);
        pack_number(&packer, (uint8_t)player->stick_x, 1);
        pack_number(&packer, (uint8_t)player->stick_y, 1);
        pack_number(&packer, player->pointing, 1);
        pack_number(&packer, (uint16_t)player->pointer_x, 2);
        pack_number(&packer, (uint16_t)player->pointer_y, 2);
    }
    return packed;
}

struct game_input input_unpack(const struct packed_input *packed)
{
    struct game_input input;
    struct unpacker unpacker = {packed->bytes, sizeof packed->bytes};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        struct player_input *player = &input.players[seat];
        player->held = (uint8_t)unpack_number(&unpacker, 1);
        player->stick_x = (int8_t)unpack_number(&unpacker, 1);
        player->stick_y = (int8_t)unpack_number(&unpacker, 1);
        player->pointing = (uint8_t)unpack_number(&unpacker, 1);
        player->pointer_x = (int16_t)unpack_number(&unpacker, 2);
        player->pointer_y = (int16_t)unpack_number(&unpacker, 2);
    }
    return input;
}
