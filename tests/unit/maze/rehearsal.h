// Checks that a game shows only sprites that it rehearsed. Any other would appear late.
#pragma once

#include "game/game_type.h"

// Remembers what a mode rehearses for a game, on a canvas of this size.
void rehearsal_note(const struct mode_code *mode, const void *state, float width, float height);
void assert_rehearsed(const struct scene *scene, bool backdrops_too);
