// Relative luminance, as WCAG defines it: 0 for black and 1 for white.
#pragma once

#include <math.h>
#include <stdint.h>

// Of one sRGB channel: the low byte of `bits`.
static inline float linear_level(uint32_t bits)
{
    static float levels[256];
    if (levels[255] == 0) {
        for (int i = 0; i < 256; i++) {
            float level = i / 255.0F;
            levels[i] = level <= 0.04045F ? level / 12.92F : powf((level + 0.055F) / 1.055F, 2.4F);
        }
    }
    return levels[bits & 0xff];
}

static inline float luminance(uint32_t pixel)
{
    return 0.2126F * linear_level(pixel >> 16) + 0.7152F * linear_level(pixel >> 8) +
           0.0722F * linear_level(pixel);
}

static inline float contrast(uint32_t a, uint32_t b)
{
    return (fmaxf(luminance(a), luminance(b)) + 0.05F) /
           (fminf(luminance(a), luminance(b)) + 0.05F);
}
