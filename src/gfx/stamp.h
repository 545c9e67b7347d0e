// A stamp is a sprite or a glyph made ready for one screen: scaled, tinted, turned and trimmed, so
// that drawing it is a plain blend.
#pragma once

#include <flipcade/gfx/scene.h>
#include <pixman.h>

// Compared as bytes, so it has no padding.
struct stamp_key {
    const struct art *art; // NULL for a glyph.
    uint32_t frame;        // Or the glyph's character.
    colour tint;
    int16_t width, height; // In upright pixels; for a glyph, of the font's em.
    int16_t angle;         // Of SPRITE_ANGLES.
    bool mirror, tile;
};

_Static_assert(sizeof(struct stamp_key) == sizeof(void *) + 16, "padding in struct stamp_key");

struct stamp {
    pixman_image_t *image; // Turned for the screen. NULL if there is nothing to see.
    // In upright pixels, from a sprite's top left before its own turn, or from a glyph's pen.
    struct box extent;
    uint32_t serial; // Never reused, unlike an address.
};

// Trims and turns `pixels` (a8 or a8r8g8b8), which cover `place` in the terms of the extent.
struct stamp stamp_cut(const void *pixels, pixman_format_code_t format, int pitch, struct box place,
                       enum rotation rotation);
