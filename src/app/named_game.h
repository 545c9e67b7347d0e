// The game that the command line asks for.
#pragma once

#include "games.h"

struct named_game {
    const struct game_type *game;
    const struct game_mode *mode;
};

// Whether the options ask for a game to start at once.
bool starts_a_game(const struct options *options);

// Looks among the installed games, and checks that the mode takes so many players.
bool find_named_game(const struct options *options, struct named_game *named, struct error *error);

bool take_daily(struct options *options, const char *value, struct error *error);
bool take_skill(struct options *options, const char *value, struct error *error);
