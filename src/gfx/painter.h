// Blends marks into ordinary memory.
#pragma once

#include "marks.h"

// Part of the screen's picture, or all of it.
struct target {
    pixman_image_t *image; // From target_image_create().
    int left, top;         // Where its first pixel belongs on the screen.
};

struct painter {
    enum rotation rotation;
    // pixman allocates for each new solid colour, so this is one repeating pixel that we rewrite.
    pixman_image_t *solid;
    pixman_image_t *row;
    uint32_t *shades;
};

pixman_image_t *target_image_create(int width, int height);

void painter_init(struct painter *painter, const struct viewport *viewport);
void painter_finish(struct painter *painter);

void painter_paint_mark(struct painter *painter, struct target target, const struct mark *mark,
                        struct box area);

// Whether the mark hides all that lies under it in `area`.
bool mark_covers(const struct mark *mark, struct box area);

// Paints the part of each mark that lies in `area`.
void painter_paint(struct painter *painter, struct target target, const struct mark_list *list,
                   struct box area);
