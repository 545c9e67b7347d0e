// Packs sprites, and blends them eight pixels at a time with the compiler's vector types, which
// become SSE2, AVX2 or NEON.
#include "packed_sprite.h"

#include <flipcade/base/memory.h>
#include <string.h>

#define GROUP 8
#define INLINED inline __attribute__((always_inline))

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

// Multiplies each pixel's channels by its weight / 255, rounded. Every other channel is taken at a
// time, so that each has sixteen bits to grow into.
static INLINED void scale(pixel_group *pixels, const pixel_group *weights)
{
    channel_group by = (channel_group)(*weights | *weights << 16);
    channel_group even = ((channel_group)*pixels & 0xff) * by + 0x80;
    channel_group odd = ((channel_group)*pixels >> 8) * by + 0x80;
    *pixels = (pixel_group)((even + (even >> 8)) >> 8 | ((odd + (odd >> 8)) & 0xff00));
}

// A row's last group runs past its end. What lies there is made transparent, and changes nothing.
static INLINED void blend_row(uint32_t *to, const uint32_t *from, int count, uint32_t opacity)
{
    static const int32_t masks[2 * GROUP] = {-1, -1, -1, -1, -1, -1, -1, -1};
    const pixel_group fade = (pixel_group){0} + opacity;
    for (int i = 0; i < count; i += GROUP) {
        pixel_group top, under, mask;
        memcpy(&top, from + i, sizeof top);
        memcpy(&under, to + i, sizeof under);
        memcpy(&mask, masks + max_int(i + GROUP - count, 0), sizeof mask);
        top &= mask;
        if (opacity != 0xff) {
            scale(&top, &fade);
        }
        pixel_group clearness = ~top >> 24;
        scale(&under, &clearness);
        under += top;
        memcpy(to + i, &under, sizeof under);
    }
}

static INLINED void blend(const struct packed_sprite *sprite, struct box part, int opacity,
                          uint32_t *to, int pitch)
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

#ifdef __x86_64__
static __attribute__((target("avx2"))) void blend_with_avx2(const struct packed_sprite *sprite,
                                                            struct box part, int opacity,
                                                            uint32_t *to, int pitch)
{
    blend(sprite, part, opacity, to, pitch);
}
#endif

void packed_sprite_blend(const struct packed_sprite *sprite, struct box part, int opacity,
                         uint32_t *to, int pitch)
{
#ifdef __x86_64__
    if (__builtin_cpu_supports("avx2")) {
        blend_with_avx2(sprite, part, opacity, to, pitch);
        return;
    }
#endif
    blend(sprite, part, opacity, to, pitch);
}
