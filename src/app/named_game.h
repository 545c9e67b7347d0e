// The options that start a game at once: --game, --mode, --players and --skill.
#pragma once

#include "commands.h"

bool take_game(struct options *options, const char *value, struct error *error);
bool take_skill(struct options *options, const char *value, struct error *error);

// Once all options are read: fills in what was left out, and checks that the rest go together.
bool settle_named_game(struct options *options, struct error *error);
