// Our games, loaded from the build's assets as a cabinet loads them.
#pragma once

#include "game/game_type.h"

const struct game_type *const *real_games(void);
int real_game_count(void);

// It must be there.
const struct game_mode *real_mode(const char *game, const char *mode);
