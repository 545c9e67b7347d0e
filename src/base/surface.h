// Pixels as a display lends them to the rasteriser.
#pragma once

#include <stdint.h>

// Little-endian, as DRM names them. The last two occur on firmware framebuffers only.
enum pixel_format { PIXEL_XRGB8888, PIXEL_RGB565, PIXEL_RGB888, PIXEL_XBGR8888 };

struct surface {
    uint8_t *pixels; // May be video memory: write forwards, never read.
    int width, height;
    int pitch; // Bytes from one row to the next.
    enum pixel_format format;
    int age; // It holds the picture of this many frames ago; 0 when it holds nothing useful.
};

static inline int pixel_size(enum pixel_format format)
{
    return format == PIXEL_RGB565 ? 2 : format == PIXEL_RGB888 ? 3 : 4;
}
