#include "stamp.h"

#include <flipcade/gfx/viewport.h>
#include <stddef.h>
#include <string.h>

// Alpha is the last byte of a pixel in both formats.
static struct box visible_part(const uint8_t *pixels, int depth, int pitch, int width, int height)
{
    struct box visible = {width, height, 0, 0};
    for (int y = 0; y < height; y++) {
        const uint8_t *alpha = pixels + y * pitch + depth - 1;
        int left = 0;
        int right = width;
        while (left < right && alpha[left * depth] == 0) {
            left++;
        }
        while (left < right && alpha[(right - 1) * depth] == 0) {
            right--;
        }
        if (left < right) {
            visible = box_around(visible, (struct box){left, y, right, y + 1});
        }
    }
    return visible;
}

static ptrdiff_t offset_of(struct box pixel, int depth, int pitch)
{
    return (ptrdiff_t)pixel.top * pitch + pixel.left * depth;
}

struct stamp stamp_cut(const void *pixels, pixman_format_code_t format, int pitch, struct box place,
                       enum rotation rotation)
{
    int depth = PIXMAN_FORMAT_BPP(format) / 8;
    struct box visible = visible_part(pixels, depth, pitch, box_width(place), box_height(place));
    if (box_is_empty(visible)) {
        return (struct stamp){0};
    }
    int width = box_width(visible);
    int height = box_height(visible);
    struct box turned = box_turned((struct box){0, 0, width, height}, width, height, rotation);
    pixman_image_t *image = pixman_image_create_bits(format, turned.right, turned.bottom, NULL, 0);
    uint8_t *target = (uint8_t *)pixman_image_get_data(image);
    int target_pitch = pixman_image_get_stride(image);

    for (int y = 0; y < height; y++) {
        const uint8_t *from =
            (const uint8_t *)pixels + offset_of(visible, depth, pitch) + y * pitch;
        struct box first = box_turned((struct box){0, y, 1, y + 1}, width, height, rotation);
        struct box second = box_turned((struct box){1, y, 2, y + 1}, width, height, rotation);
        ptrdiff_t start = offset_of(first, depth, target_pitch);
        ptrdiff_t step = offset_of(second, depth, target_pitch) - start;
        for (int x = 0; x < width; x++) {
            if (depth == 1) {
                target[start + x * step] = from[x];
            } else {
                memcpy(target + start + x * step, from + 4 * x, 4);
            }
        }
    }
    return (struct stamp){image,
                          {place.left + visible.left, place.top + visible.top,
                           place.left + visible.right, place.top + visible.bottom}};
}
