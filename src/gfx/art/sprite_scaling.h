// Makes a sprite's bitmap from its picture. This is slow, and is done on the sprite worker's
// thread.
#pragma once

#include "art_library.h"
#include "bitmap.h"
#include "gfx/scene/scene.h"

// All that a bitmap depends on. Compared as bytes, so it has no padding.
struct sprite_key {
    const struct art *art;
    const struct art_folder *folder;
    uint32_t frame;
    colour tint;
    int16_t width, height; // In upright pixels.
    int16_t angle;         // Of SPRITE_ANGLES.
    bool mirror, tile;
};

_Static_assert(sizeof(struct sprite_key) == 2 * sizeof(void *) + 16,
               "padding in struct sprite_key");

// And what it needs to know of the screen.
struct sprite_screen {
    struct size size; // Upright.
    enum rotation rotation;
    float stretch; // How many times closer pixels are across than down.
};

struct bitmap sprite_bitmap(struct sheet *sheet, const struct sprite_key *key,
                            const struct sprite_screen *screen);

// About how much memory that bitmap will take.
int64_t sprite_bitmap_estimate(const struct sprite_key *key, const struct sprite_screen *screen);
