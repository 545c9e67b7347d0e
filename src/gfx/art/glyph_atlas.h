// Glyphs are drawn when they are first needed, into one image that they all share. That takes some
// microseconds and allocates nothing, so text in any script needs no rehearsal.
#pragma once

#include "bitmap.h"
#include "gfx/render/viewport.h"

#define GLYPH_SLOTS 4096
#define MAX_SHELVES 512
#define GLYPH_SHIFTS 4

// Compared as bytes, so it has no padding.
struct glyph_key {
    uint32_t glyph;
    int16_t em_width, em_height; // In pixels.
    int16_t turn;                // An enum rotation, on the upright picture.
    int16_t shift;               // Along the line, in GLYPH_SHIFTS of a pixel.
};

struct glyph_atlas {
    pixman_image_t *image;
    enum rotation rotation;
    bool overflowed; // A glyph has found no room since the atlas was cleared.
    uint32_t serial;

    // The image is cut into shelves, each for glyphs of about one height, filled from the left.
    struct shelf {
        int top, height, used;
    } shelves[MAX_SHELVES];
    int shelf_count;

    struct atlas_glyph {
        struct glyph_key key;
        struct bitmap bitmap;
    } glyphs[GLYPH_SLOTS / 2];
    int glyph_count;
    uint16_t slots[GLYPH_SLOTS]; // A hash table of places in `glyphs`, counted from 1.
};

void glyph_atlas_finish(struct glyph_atlas *atlas);

// These forget every glyph, so no mark may be painted until it has been placed again.
void glyph_atlas_set_viewport(struct glyph_atlas *atlas, const struct viewport *viewport);
void glyph_atlas_clear(struct glyph_atlas *atlas);

// NULL if the atlas has overflowed.
const struct bitmap *glyph_atlas_get(struct glyph_atlas *atlas, struct glyph_key key);
