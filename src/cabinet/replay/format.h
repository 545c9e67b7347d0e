// The bytes of a replay, which docs/formats.md sets out: a magic word, then a chain of blocks.
#pragma once

#include <flipcade/cabinet/records.h>
#include <flipcade/cabinet/replay.h>

#define REPLAY_MAGIC "FLIPCADE"
#define REPLAY_MAGIC_SIZE 8
#define REPLAY_VERSION 1

// Two seconds: the most that a power cut takes from a game, apart from the disk's own delay.
#define BLOCK_TICKS 120

enum block_kind { BLOCK_HEADER = 'H', BLOCK_CONTENT = 'C', BLOCK_INPUTS = 'I', BLOCK_END = 'E' };

// The payload follows, and then a CRC that continues that of the block before.
struct block_head {
    uint8_t kind;
    uint8_t check; // Tells a damaged size from a file that is cut short.
    uint16_t size;
};

#define BLOCK_OVERHEAD (sizeof(struct block_head) + sizeof(uint32_t))

static inline uint8_t block_check(struct block_head head)
{
    return ~(head.kind + head.size + (head.size >> 8));
}

struct replay_header {
    uint32_t version; // Stays first in every version.
    uint32_t rules_version;
    char game[GAME_ID_SIZE];
    struct game_options options;
    uint32_t content_count;
};

// Opens a block of inputs, and describes the game after them. Runs fill the rest.
struct checkpoint {
    uint64_t ticks, state_hash;
};

// One input for `ticks` ticks. Each bit of `changes` stands for a byte of struct game_input that
// differs from the run before, or from zero in a block's first run. Those bytes follow.
struct __attribute__((packed)) run_head {
    uint8_t ticks;
    uint16_t changes;
};

struct replay_end {
    struct checkpoint checkpoint;
    int32_t scores[MAX_PLAYERS];
};

#define MAX_RUN_SIZE (sizeof(struct run_head) + sizeof(struct game_input))
#define MAX_INPUTS_BLOCK (BLOCK_OVERHEAD + sizeof(struct checkpoint) + BLOCK_TICKS * MAX_RUN_SIZE)
#define MAX_REPLAY_PREAMBLE                                                                        \
    (REPLAY_MAGIC_SIZE + BLOCK_OVERHEAD + sizeof(struct replay_header) +                           \
     MAX_CONTENT_FILES * (BLOCK_OVERHEAD + MAX_CONTENT_FILE_SIZE))

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ && sizeof(struct game_input) == 16 &&
                   sizeof(struct replay_header) == 60 && sizeof(struct replay_end) == 24,
               "these are stored as they lie in memory: a change needs a new REPLAY_VERSION");
_Static_assert(MAX_REPLAY_PREAMBLE + 12 * 3600 * TICKS_PER_SECOND / BLOCK_TICKS * MAX_INPUTS_BLOCK <
                   REPLAY_MAX_SIZE,
               "twelve hours of any input must fit");
