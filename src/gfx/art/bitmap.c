// Trims and turns rows of pixels.
#include "bitmap.h"

#include "gfx/render/viewport.h"

#include <assert.h>
#include <stddef.h>
#include <string.h>

struct pixels pixels_of(pixman_image_t *image)
{
    return (struct pixels){(uint8_t *)pixman_image_get_data(image), pixman_image_get_width(image),
                           pixman_image_get_height(image),
                           PIXMAN_FORMAT_BPP(pixman_image_get_format(image)) / 8,
                           pixman_image_get_stride(image)};
}

static ptrdiff_t offset_of(struct pixels pixels, int x, int y)
{
    return (ptrdiff_t)y * pixels.pitch + x * pixels.depth;
}

static uint8_t alpha_at(struct pixels pixels, int x, int y)
{
    return pixels.first[offset_of(pixels, x, y) + pixels.depth - 1];
}

struct pixels pixels_within(struct pixels pixels, struct box part)
{
    return (struct pixels){pixels.first + offset_of(pixels, part.left, part.top), box_width(part),
                           box_height(part), pixels.depth, pixels.pitch};
}

struct box pixels_visible_part(struct pixels pixels)
{
    struct box visible = {pixels.width, pixels.height, 0, 0};
    for (int y = 0; y < pixels.height; y++) {
        int left = 0;
        int right = pixels.width;
        while (left < right && alpha_at(pixels, left, y) == 0) {
            left++;
        }
        while (left < right && alpha_at(pixels, right - 1, y) == 0) {
            right--;
        }
        if (left < right) {
            visible = box_around(visible, (struct box){left, y, right, y + 1});
        }
    }
    return visible;
}

bool pixels_are_opaque(struct pixels pixels)
{
    for (int y = 0; y < pixels.height; y++) {
        for (int x = 0; x < pixels.width; x++) {
            if (alpha_at(pixels, x, y) != 0xff) {
                return false;
            }
        }
    }
    return true;
}

// Each row goes to a straight line in the target. Its first two pixels give the start and the step.
void pixels_copy_turned(struct pixels to, struct pixels from, enum rotation turn)
{
    assert(to.depth == from.depth);
    for (int y = 0; y < from.height; y++) {
        const uint8_t *row = from.first + offset_of(from, 0, y);
        struct box first = box_turned((struct box){0, y, 1, y + 1}, from.width, from.height, turn);
        struct box second = box_turned((struct box){1, y, 2, y + 1}, from.width, from.height, turn);
        ptrdiff_t start = offset_of(to, first.left, first.top);
        ptrdiff_t step = offset_of(to, second.left, second.top) - start;
        if (turn == ROTATION_0) {
            memcpy(to.first + start, row, (size_t)from.width * from.depth);
            continue;
        }
        for (int x = 0; x < from.width; x++) {
            if (from.depth == 1) {
                to.first[start + x * step] = row[x];
            } else {
                memcpy(to.first + start + x * step, row + 4 * x, 4);
            }
        }
    }
}
