// A sprite's pixels without the transparent ends of its rows. Most sprites are round or slanted, so
// that is a third less to keep and to blend.
#pragma once

#include "bitmap.h"

#include <stddef.h>

// One block, to be given to free().
struct packed_sprite {
    size_t bytes;
    int width;
    const uint32_t *pixels; // Each row is padded to whole groups with transparent ones.
    struct packed_row {
        int16_t left, right;
        int32_t first; // In `pixels`.
    } rows[];
};

// Takes premultiplied ARGB.
struct packed_sprite *packed_sprite_create(struct pixels from);

// Blends `part` of the sprite over the rows that start at `to`, `pitch` bytes apart. `opacity` is
// out of 255. Up to seven pixels past the end of each row are read and written back, so they must
// exist.
void packed_sprite_blend(const struct packed_sprite *sprite, struct box part, int opacity,
                         uint32_t *to, int pitch);
