// The checks of `flipcade check-game`. Each prints its verdict, and with a fault the cure.
#pragma once

#include "game/game_type.h"

struct check_setup {
    const struct game_type *game;
    const char *art_folder, *font_path; // The cabinet's own.
    int seconds;                        // Of the longest trial.
    uint32_t seed;
};

// Looks at the library's outside, and runs none of it. Returns the number of faults.
int check_library(const struct game_type *game);

// Has the autopilot play each table and twist, and prints the manifest's lines for their medals.
// The mode must have an autopilot.
void print_medals(const struct game_type *game, const struct game_mode *mode);

// Plays the mode in a process of its own, so the caller must have no other threads. A crash or a
// hang is a fault like any other. Returns the number of faults.
int check_mode(const struct check_setup *setup, const struct game_mode *mode);
