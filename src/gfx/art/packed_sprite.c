// Packs sprites, and blends them a group of pixels at a time.
#include "packed_sprite.h"

#include "base/memory.h"
#include "blend.h"

#include <string.h>

static struct box visible_in_row(struct pixels from, int y)
{
    struct box part =
        pixels_visible_part(pixels_within(from, (struct box){0, y, from.width, y + 1}));
    return box_is_empty(part) ? (struct box){0} : part;
}

struct packed_sprite *packed_sprite_create(struct pixels from)
{
    size_t count = 0;
    for (int y = 0; y < from.height; y++) {
        count += round_up(box_width(visible_in_row(from, y)), GROUP);
    }
    size_t bytes = sizeof(struct packed_sprite) + from.height * sizeof(struct packed_row) +
                   (count + GROUP) * sizeof(uint32_t);
    struct packed_sprite *sprite = allocate(bytes);
    uint32_t *pixels = (uint32_t *)&sprite->rows[from.height];
    sprite->bytes = bytes;
    sprite->width = from.width;
    sprite->pixels = pixels;
    for (int y = 0, first = 0; y < from.height; y++) {
        struct box part = visible_in_row(from, y);
        sprite->rows[y] = (struct packed_row){(int16_t)part.left, (int16_t)part.right, first};
        memcpy(pixels + first, from.first + (size_t)y * from.pitch + part.left * sizeof *pixels,
               box_width(part) * sizeof *pixels);
        first += round_up(box_width(part), GROUP);
    }
    return sprite;
}

// The usual case, which needs no mask.
static INLINED void blend_whole_rows(const struct packed_sprite *sprite, struct box part,
                                     int opacity, uint32_t *to, size_t stride)
{
    const uint32_t *pixels = sprite->pixels;
    const struct packed_row *end = &sprite->rows[part.bottom];
    for (const struct packed_row *row = &sprite->rows[part.top]; row < end; row++, to += stride) {
        const uint32_t *from = pixels + row->first;
        uint32_t *line = to + row->left;
        for (ptrdiff_t x = 0, count = row->right - row->left; x < count; x += GROUP) {
            pixel_group top;
            memcpy(&top, from + x, sizeof top);
            blend_group(line + x, &top, opacity);
        }
    }
}

static INLINED void blend_cut_rows(const struct packed_sprite *sprite, struct box part, int opacity,
                                   uint32_t *to, size_t stride)
{
    for (int y = part.top; y < part.bottom; y++, to += stride) {
        struct packed_row row = sprite->rows[y];
        int left = max_int(row.left, part.left);
        int count = min_int(row.right, part.right) - left;
        if (count > 0) {
            blend_row(to + (left - part.left), sprite->pixels + row.first + (left - row.left),
                      count, opacity);
        }
    }
}

WITH_WIDE_VECTORS void packed_sprite_blend(const struct packed_sprite *sprite, struct box part,
                                           int opacity, uint32_t *to, int pitch)
{
    size_t stride = pitch / sizeof *to;
    if (box_width(part) < sprite->width) {
        blend_cut_rows(sprite, part, opacity, to, stride);
    } else if (opacity < 0xff) {
        blend_whole_rows(sprite, part, opacity, to, stride);
    } else {
        blend_whole_rows(sprite, part, 0xff, to, stride); // A loop of its own, with no fading.
    }
}
