// Blends premultiplied pixels over others, a group at a time. These are for the inner loops of a
// function that is WITH_WIDE_VECTORS, and so must be compiled as part of it.
#pragma once

#include "pixel_group.h"

#include <string.h>

typedef uint16_t channel_group __attribute__((vector_size(4 * GROUP)));

// Multiplies each pixel's channels by its weight / 256. Every other channel is taken at a time, so
// that each has sixteen bits to grow into.
static INLINED void scale_group(pixel_group *pixels, const channel_group *weights)
{
    channel_group even = ((channel_group)*pixels & 0xff) * *weights;
    channel_group odd = ((channel_group)*pixels >> 8) * *weights;
    *pixels = (pixel_group)(even >> 8 | (odd & 0xff00));
}

// `opacity` is out of 255.
static INLINED void blend_group(uint32_t *to, pixel_group *top, int opacity)
{
    if (opacity != 0xff) {
        channel_group fade = (channel_group){0} + (uint16_t)(opacity + 1);
        scale_group(top, &fade);
    }
    pixel_group under;
    channel_group odd = (channel_group)*top >> 8; // Green, alpha, green, alpha...
    channel_group clearness = 256 - __builtin_shufflevector(odd, odd, 1, 1, 3, 3, 5, 5, 7, 7, 9, 9,
                                                            11, 11, 13, 13, 15, 15);
    memcpy(&under, to, sizeof under);
    scale_group(&under, &clearness);
    under += *top;
    memcpy(to, &under, sizeof under);
}

// A row's last group runs past its end, in `to` and in `from`, so those pixels must exist. They are
// made transparent, and change nothing.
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
