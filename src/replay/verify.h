// Replays, for commands that run no cabinet. docs/formats.md describes the file.
#pragma once

#include "base/file.h"
#include "game/game_type.h"

// Holds eight hours in which all four players' controls change on every tick.
#define REPLAY_MAX_SIZE ((size_t)64 << 20)

struct replay_outcome {
    const struct game_type *type;
    const struct game_mode *mode;
    struct game_options options;
    struct game_status status;
    int64_t ticks;
    uint64_t state_hash;
};

// Plays a whole replay by the rules of one of `types`, checking every checkpoint.
bool replay_verify(struct bytes file, const struct game_type *const *types, int type_count,
                   struct replay_outcome *outcome, struct error *error);
