// A game's folder, with all that has been read from it so far.
#pragma once

#include "library_file.h"
#include "manifest.h"

struct shelved_game {
    struct manifest manifest; // First, so that its `type` leads back here.
    char id[LONGEST_ID + 1];
    char *folder;
    const struct shelf *shelf;

    char *fault;
    struct library library;
    struct translations *translations;
    struct bank *sounds;
    struct game_content *contents[MAX_MODES];
};

// loading.c
void shelved_game_load(const struct game_type *type, enum game_part part);
void shelved_game_unload(struct shelved_game *game);
