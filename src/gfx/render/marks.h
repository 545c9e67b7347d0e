// A mark is a scene's item, or one glyph of it, placed on the screen's pixels. Two equal marks
// paint the same pixels, which is what lets frames be compared.
#pragma once

#include "gfx/art/glyph_atlas.h"
#include "gfx/art/sprite_cache.h"

#include <wchar.h>

enum mark_kind { MARK_FILL, MARK_SPRITE, MARK_GLYPH };

struct mark {
    // Compared as bytes, so it has no padding.
    struct mark_look {
        struct box box;            // What it paints, within the canvas.
        struct box whole;          // Before clipping.
        uint32_t serial;           // Of the bitmap.
        colour colour, end_colour; // A sprite uses only the first one's alpha.
        int16_t radius, kind;
    } look;
    const struct bitmap *bitmap;  // NULL for a fill.
    struct cached_sprite *sprite; // Which holds that bitmap, unless it is a glyph's.
};

// Marks that follow one another lie close together, so a search can pass over a whole run of them.
#define MARKS_IN_RUN 16

struct mark_list {
    struct mark *marks;
    struct box *run_boxes; // One around each run.
    wchar_t *fingerprints; // One per mark, in a type that libc searches with vector instructions.
    int count, capacity;
    int missing;  // Sprites whose own bitmaps are still being made.
    int left_out; // Those of them that have no stand-in.
};

// Where marks get their bitmaps from.
struct bitmaps {
    struct viewport viewport;
    struct sprite_cache sprites;
    struct glyph_atlas glyphs;
};

void mark_list_init(struct mark_list *list, int items);
void mark_list_finish(struct mark_list *list);

// Adds the layer's marks to the list.
void marks_place(struct mark_list *list, const struct scene_layer *layer, struct bitmaps *bitmaps);

// Some of the marks of one list or more, in the order that they are painted.
struct mark_choice {
    const struct mark **marks;
    int count;
};

// Adds the list's marks that touch the area. There must be room for all of the list.
void marks_choose(struct mark_choice *choice, const struct mark_list *list, struct box area);

// Asks for the bitmaps of the layer's sprites.
void marks_expect(const struct scene_layer *layer, struct bitmaps *bitmaps);

// Keeps the list's sprites from being evicted in this frame.
void marks_touch(const struct mark_list *list, struct bitmaps *bitmaps);
