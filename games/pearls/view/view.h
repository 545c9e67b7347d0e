// Pearl Snatch's picture.
#pragma once

#include "decor.h"

#include <flipcade/game.h>

void pool_describe(const struct pool *pool, const struct pool_decor *decor,
                   const struct game_view *view, struct scene *scene);
void pool_rehearse(struct scene *scene, bool cocktail);
