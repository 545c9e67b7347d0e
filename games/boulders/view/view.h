// Stone Rain's picture.
#pragma once

#include "decor.h"

#include <flipcade/game.h>

void battle_describe(const struct battle *battle, const struct decor *decor,
                     const struct game_view *view, struct scene *scene);
void battle_rehearse(const struct battle *battle, struct scene *scene);
