// A mark is a scene's item, or one glyph of it, placed on the screen's pixels. Two equal marks
// paint the same pixels, which is what lets frames be compared.
#pragma once

#include "stamp_cache.h"

#include <wchar.h>

struct mark {
    // Compared as bytes, so it has no padding.
    struct mark_look {
        struct box box;            // What it paints, within the canvas.
        struct box whole;          // Before clipping.
        uint32_t stamp_serial;     // 0 for a fill.
        colour colour, end_colour; // A sprite uses only the first one's alpha.
        int32_t radius;
    } look;
    pixman_image_t *image; // Only to be used in the frame that placed it.
    bool is_glyph;
};

struct mark_list {
    struct mark *marks;
    wchar_t *fingerprints; // One per mark, in a type that libc searches with vector instructions.
    int count, capacity;
};

void mark_list_init(struct mark_list *list, int capacity);
void mark_list_finish(struct mark_list *list);

// Adds the layer's marks to the list, as far as it has room.
void marks_place(struct mark_list *list, const struct scene_layer *layer,
                 struct stamp_cache *cache);
