// Glyphs and large sprites are blended by pixman. Fills are made here, a row at a time, because
// pixman allocates for each gradient.
#include "painter.h"

#include "packed_sprite.h"

#include <assert.h>
#include <flipcade/base/memory.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct target target_create(int width, int height)
{
    pixman_image_t *image =
        pixman_image_create_bits_no_clear(PIXMAN_a8r8g8b8, width + TARGET_SPARE, height, NULL, 0);
    return (struct target){image, pixels_of(image)};
}

void painter_init(struct painter *painter, const struct viewport *viewport)
{
    *painter = (struct painter){
        .rotation = viewport->rotation,
        .solid = pixman_image_create_bits(PIXMAN_a8r8g8b8, 1, 1, NULL, 0),
        .row = pixman_image_create_bits(PIXMAN_a8r8g8b8, viewport->width, 1, NULL, 0),
        .shades = allocate(viewport->width * sizeof *painter->shades),
    };
    pixman_image_set_repeat(painter->solid, PIXMAN_REPEAT_NORMAL);
}

void painter_finish(struct painter *painter)
{
    if (painter->solid) {
        pixman_image_unref(painter->solid);
        pixman_image_unref(painter->row);
    }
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

// A gradient runs down the upright picture, which on the screen may be any of four ways.
static uint32_t shade_at(const struct mark_look *look, enum rotation rotation, int x, int y)
{
    struct box whole = look->whole;
    const int along[] = {y - whole.top, whole.right - 1 - x, whole.bottom - 1 - y, x - whole.left};
    int length = rotation % 2 == 0 ? box_height(whole) : box_width(whole);
    uint32_t weight = 256 * (2 * along[rotation] + 1) / (2 * length);
    return premultiplied(mixed(look->colour, look->end_colour, weight));
}

// Fades the ends of row `y`, whose first pixel is at area.left.
static void round_corners(uint32_t *row, const struct mark_look *look, struct box area, int y)
{
    struct box whole = look->whole;
    int radius = look->radius;
    float rise = radius - min_int(y - whole.top, whole.bottom - 1 - y) - 0.5F;
    for (int in = 0; rise > 0 && in < radius; in++) {
        float run = radius - in - 0.5F;
        float cover = radius + 0.5F - sqrtf(run * run + rise * rise);
        if (cover >= 1) {
            break;
        }
        const int ends[] = {whole.left + in, whole.right - 1 - in};
        for (int i = 0; i < COUNT_OF(ends); i++) {
            if (ends[i] >= area.left && ends[i] < area.right) {
                uint32_t *pixel = &row[ends[i] - area.left];
                *pixel = weighted(*pixel, (uint32_t)(256 * fmaxf(cover, 0)));
            }
        }
    }
}

static bool is_rounded_at(const struct mark_look *look, int y)
{
    return y < look->whole.top + look->radius || y >= look->whole.bottom - look->radius;
}

static void paint_fill(struct painter *painter, const struct target *target,
                       const struct mark_look *look, struct box area)
{
    bool opaque = (look->colour & look->end_colour) >> 24 == 0xff;
    if (!opaque && look->colour == look->end_colour && look->radius == 0) {
        blend(solid(painter, look->colour), NULL, area, target, area);
        return;
    }

    int width = box_width(area);
    bool sideways = painter->rotation % 2 != 0;
    for (int x = 0; sideways && x < width; x++) {
        painter->shades[x] = shade_at(look, painter->rotation, area.left + x, 0);
    }
    for (int y = area.top; y < area.bottom; y++) {
        bool blends = !opaque || is_rounded_at(look, y);
        uint32_t *row =
            blends ? pixman_image_get_data(painter->row) : target_pixel(target, area.left, y);
        if (sideways) {
            memcpy(row, painter->shades, width * sizeof *row);
        } else {
            wmemset((wchar_t *)row, (wchar_t)shade_at(look, painter->rotation, 0, y), width);
        }
        if (blends) {
            round_corners(row, look, area, y);
            struct box line = {area.left, y, area.right, y + 1};
            blend(painter->row, NULL, line, target, line);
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
    return (look->colour & look->end_colour) >> 24 == 0xff && !is_rounded_at(look, area.top) &&
           !is_rounded_at(look, area.bottom - 1);
}

void painter_paint_mark(struct painter *painter, const struct target *target,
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

void painter_paint(struct painter *painter, const struct target *target,
                   const struct mark_list *list, struct box area)
{
    for (const struct mark *mark = list->marks; mark < list->marks + list->count; mark++) {
        if (!box_is_empty(box_intersection(mark->look.box, area))) {
            painter_paint_mark(painter, target, mark, area);
        }
    }
}
