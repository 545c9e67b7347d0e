// Converts finished pixels to a display's format.
#include "surface_write.h"

#include <string.h>

static void write_rgb565(uint8_t *to, const uint32_t *from, int count)
{
    for (int i = 0; i < count; i++) {
        uint16_t pixel = (from[i] >> 8 & 0xf800) | (from[i] >> 5 & 0x07e0) | (from[i] >> 3 & 0x1f);
        memcpy(to + 2 * i, &pixel, 2);
    }
}

static void write_rgb888(uint8_t *to, const uint32_t *from, int count)
{
    for (int i = 0; i < count; i++) {
        memcpy(to + 3 * i, &from[i], 3);
    }
}

static void write_xbgr8888(uint8_t *to, const uint32_t *from, int count)
{
    for (int i = 0; i < count; i++) {
        uint32_t pixel = (from[i] & 0xff00ff00U) | (from[i] >> 16 & 0xff) | (from[i] & 0xff) << 16;
        memcpy(to + 4 * i, &pixel, 4);
    }
}

void surface_write(struct surface surface, struct box area, const uint32_t *pixels, int stride)
{
    int count = box_width(area);
    for (int y = area.top; y < area.bottom; y++) {
        const uint32_t *from = pixels + (size_t)(y - area.top) * stride;
        uint8_t *to =
            surface.pixels + (size_t)y * surface.pitch + area.left * pixel_size(surface.format);
        switch (surface.format) {
        case PIXEL_XRGB8888:
            memcpy(to, from, count * sizeof *from);
            break;
        case PIXEL_RGB565:
            write_rgb565(to, from, count);
            break;
        case PIXEL_RGB888:
            write_rgb888(to, from, count);
            break;
        case PIXEL_XBGR8888:
            write_xbgr8888(to, from, count);
            break;
        }
    }
}
