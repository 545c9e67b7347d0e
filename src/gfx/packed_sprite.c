// Packs sprites, and blends them four pixels at a time with the compiler's vector types, which
// become SSE2 or NEON.
#include "packed_sprite.h"

#include <flipcade/base/memory.h>
#include <string.h>

#define GROUP 4

typedef uint32_t pixel_group __attribute__((vector_size(4 * GROUP)));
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
                   count * sizeof(uint32_t);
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

// Multiplies each pixel's channels by its weight / 255, rounded. Every other channel is taken at a
// time, so that each has sixteen bits to grow into.
static inline pixel_group scaled(pixel_group pixels, pixel_group weights)
{
    channel_group by = (channel_group)(weights | weights << 16);
    channel_group even = ((channel_group)pixels & 0xff) * by + 0x80;
    channel_group odd = ((channel_group)pixels >> 8) * by + 0x80;
    return (pixel_group)((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00));
}

static inline pixel_group over(pixel_group top, pixel_group under, uint32_t opacity)
{
    if (opacity != 0xff) {
        top = scaled(top, (pixel_group){0} + opacity);
    }
    return top + scaled(under, ~top >> 24);
}

static inline void blend_row(uint32_t *to, const uint32_t *from, int count, uint32_t opacity)
{
    int i = 0;
    for (; i + GROUP <= count; i += GROUP) {
        pixel_group top, under;
        memcpy(&top, from + i, sizeof top);
        memcpy(&under, to + i, sizeof under);
        under = over(top, under, opacity);
        memcpy(to + i, &under, sizeof under);
    }
    for (; i < count; i++) {
        to[i] = over((pixel_group){from[i]}, (pixel_group){to[i]}, opacity)[0];
    }
}

void packed_sprite_blend(const struct packed_sprite *sprite, struct box part, int opacity,
                         struct pixels to)
{
    for (int y = part.top; y < part.bottom; y++) {
        struct packed_row row = sprite->rows[y];
        int left = max_int(row.left, part.left);
        int count = min_int(row.right, part.right) - left;
        if (count > 0) {
            uint32_t *line = (uint32_t *)(to.first + (size_t)(y - part.top) * to.pitch);
            blend_row(line + (left - part.left), sprite->pixels + row.first + (left - row.left),
                      count, opacity);
        }
    }
}
