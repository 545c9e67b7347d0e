// A bitmap is a sprite or a glyph made ready for one screen: scaled, tinted, turned and trimmed, so
// that drawing it is a plain blend.
#pragma once

#include "base/box.h"

#include <pixman.h>

struct bitmap {
    // Its pixels, turned for the screen, are in one of these; in neither if there is nothing to
    // see.
    struct packed_sprite *packed;
    pixman_image_t *image;
    int x, y; // Where it starts in the image, which glyphs share.
    // In upright pixels, from a sprite's top left before its own turn, or from a glyph's origin.
    struct box extent;
    uint32_t serial; // Tells bitmaps apart. Never reused, unlike an address.
    bool opaque;
};

// Rows of pixels of one byte, or of four with alpha last.
struct pixels {
    uint8_t *first;
    int width, height;
    int depth, pitch; // Bytes to the next pixel, and to the next row.
};

struct pixels pixels_of(pixman_image_t *image);
struct pixels pixels_within(struct pixels pixels, struct box part);

// The least box that holds all that is not transparent.
struct box pixels_visible_part(struct pixels pixels);
bool pixels_are_opaque(struct pixels pixels);

// `to` must have the size that `from` has after the turn.
void pixels_copy_turned(struct pixels to, struct pixels from, enum rotation turn);
