// Packs sprites, and blends them a group of pixels at a time.
#include "packed_sprite.h"

#include "pixel_group.h"

#include <flipcade/base/memory.h>
#include <string.h>

#define INLINED inline __attribute__((always_inline))

typedef uint16_t channel_group __attribute__((vector_size(4 * GROUP)));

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
        count += box_width(visible_in_row(from, y));
    }
    size_t bytes = sizeof(struct packed_sprite) + from.height * sizeof(struct packed_row) +
                   (count + GROUP) * sizeof(uint32_t);
    struct packed_sprite *sprite = allocate(bytes);
    uint32_t *pixels = (uint32_t *)&sprite->rows[from.height];
    sprite->bytes = bytes;
    sprite->pixels = pixels;
    for (int y = 0, first = 0; y < from.height; y++) {
        struct box part = visible_in_row(from, y);
        sprite->rows[y] = (struct packed_row){(int16_t)part.left, (int16_t)part.right, first};
        memcpy(pixels + first, from.first + (size_t)y * from.pitch + part.left * sizeof *pixels,
               box_width(part) * sizeof *pixels);
        first += box_width(part);
    }
    return sprite;
}

// Multiplies each pixel's channels by its weight / 256. Every other channel is taken at a time, so
// that each has sixteen bits to grow into.
static INLINED void scale(pixel_group *pixels, const channel_group *weights)
{
    channel_group even = ((channel_group)*pixels & 0xff) * *weights;
    channel_group odd = ((channel_group)*pixels >> 8) * *weights;
    *pixels = (pixel_group)(even >> 8 | (odd & 0xff00));
}

static INLINED void blend_group(uint32_t *to, pixel_group *top, int opacity)
{
    if (opacity != 0xff) {
        channel_group fade = (channel_group){0} + (uint16_t)(opacity + 1);
        scale(top, &fade);
    }
    pixel_group under, alpha = *top >> 24;
    channel_group clearness = 256 - (channel_group)(alpha | alpha << 16);
    memcpy(&under, to, sizeof under);
    scale(&under, &clearness);
    under += *top;
    memcpy(to, &under, sizeof under);
}

// A row's last group runs past its end. What lies there is made transparent, and changes nothing.
static INLINED void blend_row(uint32_t *to, const uint32_t *from, int count, int opacity)
{
    static const int32_t masks[2 * GROUP] = {-1, -1, -1, -1, -1, -1, -1, -1};
    pixel_group top, mask;
    int i = 0;
    for (; i + GROUP < count; i += GROUP) {
        memcpy(&top, from + i, sizeof top);
        blend_group(to + i, &top, opacity);
    }
    memcpy(&top, from + i, sizeof top);
    memcpy(&mask, masks + i + GROUP - count, sizeof mask);
    top &= mask;
    blend_group(to + i, &top, opacity);
}

WITH_WIDE_VECTORS void packed_sprite_blend(const struct packed_sprite *sprite, struct box part,
                                           int opacity, uint32_t *to, int pitch)
{
    for (int y = part.top; y < part.bottom; y++) {
        struct packed_row row = sprite->rows[y];
        int left = max_int(row.left, part.left);
        int count = min_int(row.right, part.right) - left;
        if (count > 0) {
            uint32_t *line = to + (y - part.top) * (pitch / sizeof *to);
            blend_row(line + (left - part.left), sprite->pixels + row.first + (left - row.left),
                      count, opacity);
        }
    }
}
