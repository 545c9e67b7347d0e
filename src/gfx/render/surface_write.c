// Converts finished pixels to a display's format.
#include "surface_write.h"

#include <flipcade/maths.h>
#include <pixman.h>
#include <string.h>

#define RUN_PIXELS 512

// To wrap memory as a pixman image allocates, so pixels pass through images that are made once.
static void convert(uint8_t *to, enum pixel_format format, const uint32_t *from, int count)
{
    static const pixman_format_code_t codes[] = {
        [PIXEL_XRGB8888] = PIXMAN_x8r8g8b8,
        [PIXEL_RGB565] = PIXMAN_r5g6b5,
        [PIXEL_RGB888] = PIXMAN_r8g8b8,
        [PIXEL_XBGR8888] = PIXMAN_a8b8g8r8,
    };
    static pixman_image_t *runs[COUNT_OF(codes)];
    for (int i = 0; i < COUNT_OF(codes) && !runs[i]; i++) {
        runs[i] = pixman_image_create_bits(codes[i], RUN_PIXELS, 1, NULL, 0);
    }
    size_t size = pixel_size(format);
    for (int done = 0; done < count; done += RUN_PIXELS) {
        int width = min_int(count - done, RUN_PIXELS);
        memcpy(pixman_image_get_data(runs[PIXEL_XRGB8888]), from + done, width * sizeof *from);
        pixman_image_composite32(PIXMAN_OP_SRC, runs[PIXEL_XRGB8888], NULL, runs[format], 0, 0, 0,
                                 0, 0, 0, width, 1);
        memcpy(to + done * size, pixman_image_get_data(runs[format]), width * size);
    }
}

void surface_write(struct surface surface, int left, int top, struct pixels from)
{
    uint8_t *to = surface.pixels + (size_t)top * surface.pitch + left * pixel_size(surface.format);
    for (int y = 0; y < from.height; y++, to += surface.pitch) {
        const uint32_t *row = (const uint32_t *)(from.first + (size_t)y * from.pitch);
        if (surface.format == PIXEL_XRGB8888) {
            memcpy(to, row, from.width * sizeof *row);
        } else {
            convert(to, surface.format, row, from.width);
        }
    }
}
