// Glyphs and large sprites are blended by pixman. Fills are made here, a row at a time, because
// pixman allocates for each gradient.
#include "painter.h"

#include "base/memory.h"
#include "gfx/art/blend.h"
#include "gfx/art/packed_sprite.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct target target_create(int width, int height)
{
    uint32_t *pixels = allocate_lines(((size_t)width * height + GROUP) * sizeof *pixels);
    pixman_image_t *image = pixman_image_create_bits(PIXMAN_a8r8g8b8, width, height, pixels,
                                                     width * (int)sizeof *pixels);
    return (struct target){image, pixels_of(image)};
}

void target_finish(struct target *target)
{
    pixman_image_unref(target->image);
    free(target->pixels.first);
}

void painter_init(struct painter *painter, const struct viewport *viewport)
{
    *painter = (struct painter){
        .rotation = viewport->rotation,
        .solid = pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, NULL, 0),
        .row = allocate((viewport->width + GROUP) * sizeof *painter->row),
        .shades = allocate(max_int(viewport->width, viewport->height) * sizeof *painter->shades),
    };
    pixman_image_set_repeat(painter->solid, PIXMAN_REPEAT_NORMAL);
}

void painter_finish(struct painter *painter)
{
    if (painter->solid) {
        pixman_image_unref(painter->solid);
    }
    free(painter->row);
    free(painter->shades);
}

// Multiplies all four channels by weight / 256, two at a time.
static uint32_t weighted(uint32_t pixel, uint32_t weight)
{
    return ((pixel & 0x00ff00ffU) * weight >> 8 & 0x00ff00ffU) |
           ((pixel >> 8 & 0x00ff00ffU) * weight & 0xff00ff00U);
}

// The same way from one colour to another. Rounding once keeps an opaque pair opaque.
static uint32_t mixed(uint32_t from, uint32_t to, uint32_t weight)
{
    const uint32_t pair = 0x00ff00ffU;
    uint32_t blue_red = (from & pair) * (256 - weight) + (to & pair) * weight;
    uint32_t green_alpha = (from >> 8 & pair) * (256 - weight) + (to >> 8 & pair) * weight;
    return (blue_red >> 8 & pair) | (green_alpha & ~pair);
}

static uint32_t premultiplied(colour straight)
{
    return weighted(straight | 0xff000000U, (straight >> 24) + 1);
}

static pixman_image_t *solid(struct painter *painter, colour straight)
{
    *pixman_image_get_data(painter->solid) = premultiplied(straight);
    return painter->solid;
}

static void blend(pixman_image_t *source, pixman_image_t *mask, struct box whole,
                  const struct target *target, struct box area)
{
    int x = area.left - whole.left;
    int y = area.top - whole.top;
    pixman_image_composite32(PIXMAN_OP_OVER, source, mask, target->image, x, y, x, y,
                             area.left - target->left, area.top - target->top, box_width(area),
                             box_height(area));
}

// A gradient runs down the upright picture, which on the screen may be any of four ways. Lists its
// shades for the area's rows, or for its columns if the screen is sideways.
static INLINED void list_shades(uint32_t *shades, const struct mark_look *look,
                                enum rotation rotation, struct box area)
{
    struct box whole = look->whole;
    const int starts[] = {area.top - whole.top, whole.right - 1 - area.left,
                          whole.bottom - 1 - area.top, area.left - whole.left};
    int step = rotation == ROTATION_0 || rotation == ROTATION_270 ? 1 : -1;
    bool sideways = rotation_is_sideways(rotation);
    int count = sideways ? box_width(area) : box_height(area);
    float length = sideways ? box_width(whole) : box_height(whole);
    colour from = look->colour, to = look->end_colour;
    for (int i = 0, start = starts[rotation]; i < count; i++) {
        int weight = (int)((256 * (start + i * step) + 128) / length);
        shades[i] = premultiplied(mixed(from, to, weight));
    }
}

// Fades the ends of row `y`, whose first pixel is at area.left.
static INLINED void round_corners(uint32_t *row, const struct mark_look *look, struct box area,
                                  int y)
{
    struct box whole = look->whole;
    int radius = look->radius;
    float rise = radius - min_int(y - whole.top, whole.bottom - 1 - y) - 0.5F;
    for (int in = 0; in < radius; in++) {
        float run = radius - in - 0.5F;
        float cover = radius + 0.5F - sqrtf(run * run + rise * rise);
        if (cover >= 1) {
            break;
        }
        const int ends[] = {whole.left + in, whole.right - 1 - in};
        for (int i = 0; i < COUNT_OF(ends); i++) {
            if (ends[i] >= area.left && ends[i] < area.right) {
                uint32_t *pixel = &row[ends[i] - area.left];
                *pixel = weighted(*pixel, cover > 0 ? (uint32_t)(256 * cover) : 0);
            }
        }
    }
}

// Whether row `y` of the area reaches into a corner.
static bool is_rounded_at(const struct mark_look *look, struct box area, int y)
{
    struct box whole = look->whole;
    return (y < whole.top + look->radius || y >= whole.bottom - look->radius) &&
           (area.left < whole.left + look->radius || area.right > whole.right - look->radius);
}

static WITH_WIDE_VECTORS void paint_fill(struct painter *painter, const struct target *target,
                                         const struct mark_look *look, struct box area)
{
    bool opaque = (look->colour & look->end_colour) >> 24 == 0xff;
    bool sideways = rotation_is_sideways(painter->rotation);
    int width = box_width(area);
    list_shades(painter->shades, look, painter->rotation, area);
    for (int y = area.top; y < area.bottom; y++) {
        uint32_t *line = target_pixel(target, area.left, y);
        bool is_rounded = is_rounded_at(look, area, y);
        uint32_t *row = opaque && !is_rounded ? line : painter->row;
        if (sideways) {
            memcpy(row, painter->shades, width * sizeof *row);
        } else {
            wmemset((wchar_t *)row, (wchar_t)painter->shades[y - area.top], width);
        }
        if (is_rounded) {
            round_corners(row, look, area, y);
        }
        if (row != line) {
            blend_row(line, row, width, 0xff);
        }
    }
}

static bool is_solid_sprite(const struct mark *mark)
{
    return mark->look.kind == MARK_SPRITE && mark->look.colour >> 24 == 0xff;
}

bool mark_covers(const struct mark *mark, struct box area)
{
    const struct mark_look *look = &mark->look;
    if (!box_contains(look->box, area)) {
        return false;
    }
    if (look->kind != MARK_FILL) {
        return is_solid_sprite(mark) && mark->bitmap->opaque;
    }
    return (look->colour & look->end_colour) >> 24 == 0xff &&
           !is_rounded_at(look, area, area.top) && !is_rounded_at(look, area, area.bottom - 1);
}

static void paint_mark(struct painter *painter, const struct target *target,
                       const struct mark *mark, struct box area)
{
    const struct mark_look *look = &mark->look;
    const struct bitmap *bitmap = mark->bitmap;
    struct box part = box_intersection(look->box, area);
    assert(!bitmap || bitmap->serial == look->serial);
    if (!bitmap) {
        paint_fill(painter, target, look, part);
    } else if (bitmap->packed) {
        packed_sprite_blend(bitmap->packed, box_moved(part, -look->whole.left, -look->whole.top),
                            (int)(look->colour >> 24), target_pixel(target, part.left, part.top),
                            target->pixels.pitch);
    } else if (look->kind == MARK_GLYPH) {
        blend(solid(painter, look->colour), bitmap->image,
              box_moved(look->whole, -bitmap->x, -bitmap->y), target, part);
    } else {
        blend(bitmap->image, is_solid_sprite(mark) ? NULL : solid(painter, look->colour),
              look->whole, target, part);
    }
}

void painter_paint(struct painter *painter, const struct target *target, struct mark_choice choice,
                   struct box area)
{
    for (int i = 0; i < choice.count; i++) {
        if (boxes_overlap(choice.marks[i]->look.box, area)) {
            paint_mark(painter, target, choice.marks[i], area);
        }
    }
}
