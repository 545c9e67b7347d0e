// The bytes of a replay, which docs/formats.md sets out: a magic word, then a chain of blocks.
// Everything is written field by field, so that a struct can grow without changing a stored file.
#pragma once

#include "base/packing.h"
#include "ledger/records.h"
#include "verify.h"

#define REPLAY_MAGIC "FLIPCADE"
#define REPLAY_MAGIC_SIZE 8
// Version 1 has two seats and the classic mode. Version 2 has four seats and any mode. Version 3
// has twists.
#define REPLAY_VERSION 3

// The most ticks that a block of inputs may hold.
#define BLOCK_TICKS 120
// The recorder closes a block after this many. With a quarter of a second for the disk, a power cut
// takes no more than a second from a game.
#define CHECKPOINT_TICKS 45

enum block_kind { BLOCK_HEADER = 'H', BLOCK_CONTENT = 'C', BLOCK_INPUTS = 'I', BLOCK_END = 'E' };

// A block is its kind (1 byte), a check (1), the payload's size (2), the payload, and a CRC (4)
// that continues the CRC of the block before.
#define BLOCK_HEAD_SIZE 4
#define BLOCK_CRC_SIZE 4
#define BLOCK_OVERHEAD (BLOCK_HEAD_SIZE + BLOCK_CRC_SIZE)

// The check tells a damaged size from a file that is cut short.
static inline uint8_t block_check(uint8_t kind, uint16_t size)
{
    return ~(kind + size + (size >> 8));
}

struct replay_header {
    uint32_t version;
    char game[GAME_ID_SIZE], mode[GAME_ID_SIZE];
    struct game_options options;
    uint32_t content_count;
    int challenge_day;
};

#define MAX_HEADER_SIZE 100

void header_pack(struct packer *packer, const struct replay_header *header);
// False if it makes no sense. Of a newer version, only `version` is read.
bool header_unpack(struct unpacker *unpacker, struct replay_header *header);

// How many seats' inputs and scores a file of that version holds.
static inline int replay_seats(uint32_t version)
{
    return version == 1 ? 2 : MAX_PLAYERS;
}

// Opens a block of inputs, and describes the game after them. Runs fill the rest of the block.
// The end block is a checkpoint and each seat's score.
struct checkpoint {
    uint64_t ticks, state_hash;
};

#define CHECKPOINT_SIZE 16

void checkpoint_pack(struct packer *packer, struct checkpoint checkpoint);
struct checkpoint checkpoint_unpack(struct unpacker *unpacker);

// A run is one input for some ticks: their count (1 byte), a mask (1 byte a seat), and the bytes
// of the input that the mask marks as different from the run before.
#define SEAT_INPUT_SIZE 8
#define INPUT_SIZE (MAX_PLAYERS * SEAT_INPUT_SIZE)
#define MAX_RUN_SIZE (1 + MAX_PLAYERS + INPUT_SIZE)

struct packed_input {
    uint8_t bytes[INPUT_SIZE];
};

struct packed_input input_pack(const struct game_input *input);
struct game_input input_unpack(const struct packed_input *packed);

// The most that BLOCK_TICKS ticks take, in the blocks that the recorder makes of them.
#define MAX_INPUTS_BLOCK                                                                           \
    ((size_t)(BLOCK_TICKS / CHECKPOINT_TICKS + 1) * (BLOCK_OVERHEAD + CHECKPOINT_SIZE) +           \
     (size_t)BLOCK_TICKS * MAX_RUN_SIZE)
#define MAX_REPLAY_PREAMBLE                                                                        \
    (REPLAY_MAGIC_SIZE + BLOCK_OVERHEAD + MAX_HEADER_SIZE +                                        \
     (size_t)MAX_CONTENT_FILES * (BLOCK_OVERHEAD + MAX_CONTENT_FILE_SIZE))

_Static_assert(MAX_REPLAY_PREAMBLE + 8 * 3600 * TICKS_PER_SECOND / BLOCK_TICKS * MAX_INPUTS_BLOCK <
                   REPLAY_MAX_SIZE,
               "eight hours of any input must fit");
