// Checks a frame of any game against the scene in which the game rehearsed its sprites.
#pragma once

#include "game/game_type.h"
#include "unit.h"

#include <math.h>

static inline bool same_bitmap(const struct scene_item *a, const struct scene_item *b)
{
    if (b->kind != ITEM_SPRITE) {
        return false;
    }
    const struct sprite *one = &a->sprite;
    const struct sprite *other = &b->sprite;
    return one->art == other->art && one->frame == other->frame && one->tint == other->tint &&
           one->mirror == other->mirror && one->width == other->width &&
           one->height == other->height &&
           (lrintf(one->angle * SPRITE_ANGLES) - lrintf(other->angle * SPRITE_ANGLES)) %
                   SPRITE_ANGLES ==
               0;
}

static inline void check_layer(const struct scene_layer *layer, const struct scene *rehearsal)
{
    const struct scene_layer *known = &rehearsal->foreground;
    for (const struct scene_item *item = layer->items; item < layer->items + layer->count; item++) {
        bool rehearsed = item->kind != ITEM_SPRITE;
        for (int i = known->count - 1; i >= 0 && !rehearsed; i--) {
            rehearsed = same_bitmap(item, &known->items[i]);
        }
        if (!rehearsed) {
            fail_test("not rehearsed: %s", item->sprite.art->name);
        }
        if (item->kind == ITEM_TEXT) {
            assert_true(item->label.size >= TEXT_READABLE);
            assert_true(item->label.y + item->label.size / 3 < rehearsal->height - GAME_FOOTER);
        }
    }
}

static inline void assert_rehearsed_and_readable(const struct scene *scene,
                                                 const struct scene *rehearsal)
{
    check_layer(&scene->backdrops[0], rehearsal);
    check_layer(&scene->foreground, rehearsal);
}
