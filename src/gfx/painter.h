// Blends marks into ordinary memory.
#pragma once

#include "marks.h"

// Part of the screen's picture, or all of it.
struct sheet {
    pixman_image_t *image;
    int left, top; // Where its first pixel belongs on the screen.
};

struct painter {
    enum rotation rotation;
    // pixman allocates for each new solid colour, so this is one repeating pixel that we rewrite.
    pixman_image_t *solid;
    pixman_image_t *row;
    uint32_t *shades;
};

void painter_init(struct painter *painter, const struct viewport *viewport);
void painter_finish(struct painter *painter);

// Paints the part of each mark that lies in `area`.
void painter_paint(struct painter *painter, struct sheet sheet, const struct mark_list *list,
                   struct box area);
