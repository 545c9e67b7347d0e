// A game's manifest, game.ini. docs/game-reference.md describes it.
#pragma once

#include "game/game_type.h"

#define MANIFEST_NAME "game.ini"
#define MAX_MANIFEST_SIZE 16384
// Replays and the names of score tables have room for no more.
#define LONGEST_ID 23
#define LONGEST_GAME_AND_MODE 25

// It points into itself, so it must not be moved.
struct manifest {
    struct game_type type;
    struct game_mode modes[MAX_MODES];
    int order;
    char *strings;
};

// Says why, if this cannot be a game's id.
bool check_game_id(const char *id, struct error *error);

// Takes a zeroed manifest, which must be finished whether or not this succeeds. The error names the
// line. The id must outlive the manifest.
bool manifest_parse(struct manifest *manifest, const char *id, const char *text, size_t size,
                    struct error *error);
void manifest_finish(struct manifest *manifest);
