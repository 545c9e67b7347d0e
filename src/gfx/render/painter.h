// Blends marks into ordinary memory.
#pragma once

#include "gfx/art/pixel_group.h"
#include "marks.h"

// Part of the screen's picture, or all of it.
struct target {
    pixman_image_t *image;
    struct pixels pixels; // The image's.
    int left, top;        // Where its first pixel belongs on the screen.
};

// Its pixels are not cleared. A spare group follows them, so that any row can be handled in whole
// groups.
struct target target_create(int width, int height);
void target_finish(struct target *target);

static inline uint32_t *target_pixel(const struct target *target, int x, int y)
{
    return (uint32_t *)(target->pixels.first + (size_t)(y - target->top) * target->pixels.pitch) +
           (x - target->left);
}

struct painter {
    enum rotation rotation;
    // pixman allocates for each new solid colour, so this is one repeating pixel that we rewrite.
    pixman_image_t *solid;
    uint32_t *row, *shades;
};

void painter_init(struct painter *painter, const struct viewport *viewport);
void painter_finish(struct painter *painter);

// Whether the mark hides all that lies under it in `area`.
bool mark_covers(const struct mark *mark, struct box area);

// Paints the part of each mark that lies in `area`.
void painter_paint(struct painter *painter, const struct target *target, struct mark_choice choice,
                   struct box area);
