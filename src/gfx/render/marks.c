// Places fills, sprites and text on the pixel grid.
#include "marks.h"

#include "base/memory.h"
#include "text/typesetting.h"

#include <assert.h>
#include <math.h>
#include <stdlib.h>

#define MAX_BITMAP_SIDE 8192
// Letters up to this many pixels would be unevenly spaced if each began on a whole pixel.
#define SMALL_EM 24
// Beyond any screen, and far from overflow.
#define FAR_AWAY 1e6F

struct placer {
    struct mark_list *list;
    struct bitmaps *bitmaps;
    const struct viewport *viewport;
};

void mark_list_init(struct mark_list *list, int items)
{
    int capacity = items + SCENE_TEXT_BYTES; // Text has hardly ever more glyphs than bytes.
    // One large block, whose pages take no memory until they are used.
    struct mark *marks = allocate(capacity * (sizeof *marks + sizeof *list->fingerprints));
    struct box *run_boxes = allocate((capacity / MARKS_IN_RUN + 1) * sizeof *run_boxes);
    *list = (struct mark_list){marks, run_boxes, (wchar_t *)(marks + capacity), 0, capacity};
}

void mark_list_finish(struct mark_list *list)
{
    free(list->marks);
    free(list->run_boxes);
}

static int to_pixel(float position)
{
    return (int)lrintf(clamp_float(position, -FAR_AWAY, FAR_AWAY));
}

static int16_t to_side(float length)
{
    return (int16_t)clamp_int(to_pixel(length), 1, MAX_BITMAP_SIDE);
}

static float upright_x(const struct viewport *viewport, float x)
{
    return viewport->upright.left + x * viewport->scale.x;
}

static float upright_y(const struct viewport *viewport, float y)
{
    return viewport->upright.top + y * viewport->scale.y;
}

static struct box snapped(const struct viewport *viewport, struct rect area)
{
    // Neighbours work out a shared edge with different rounding errors. The nudge keeps edges that
    // fall on half a pixel, as many do, from going different ways.
    const float nudge = 0.0137F;
    return (struct box){to_pixel(upright_x(viewport, area.x) + nudge),
                        to_pixel(upright_y(viewport, area.y) + nudge),
                        to_pixel(upright_x(viewport, area.x + area.width) + nudge),
                        to_pixel(upright_y(viewport, area.y + area.height) + nudge)};
}

// Takes `whole` and `clip` in upright pixels. Returns a mark that lacks only its paint, or NULL if
// there would be nothing to see.
static struct mark *add(struct placer *placer, struct box whole, struct box clip, uint32_t serial)
{
    struct mark_list *list = placer->list;
    const struct viewport *viewport = placer->viewport;
    struct box box = box_intersection(box_intersection(whole, clip), viewport->upright);
    if (box_is_empty(box) || list->count == list->capacity) {
        return NULL;
    }
    if (viewport->rotation != ROTATION_0) {
        box = viewport_to_screen(viewport, box);
        whole = viewport_to_screen(viewport, whole);
    }
    int index = list->count++;
    struct box *run = &list->run_boxes[index / MARKS_IN_RUN];
    *run = index % MARKS_IN_RUN == 0 ? box : box_around(*run, box);
    list->fingerprints[index] =
        (wchar_t)(box.left * 40503U + box.top * 0x9e3779b9U + serial * 7919U);
    list->marks[index] = (struct mark){{box, whole, serial}};
    return &list->marks[index];
}

static struct mark *add_bitmap(struct placer *placer, const struct bitmap *bitmap, colour paint,
                               int x, int y, struct box clip)
{
    struct mark *mark =
        paint >> 24 ? add(placer, box_moved(bitmap->extent, x, y), clip, bitmap->serial) : NULL;
    if (mark) {
        mark->look.colour = paint;
        mark->bitmap = bitmap;
    }
    return mark;
}

static void place_fill(struct placer *placer, const struct fill *fill)
{
    if (!(fill->area.width > 0 && fill->area.height > 0) ||
        (fill->colour | fill->bottom) >> 24 == 0) {
        return;
    }
    const struct viewport *viewport = placer->viewport;
    struct box box = snapped(viewport, fill->area);
    // A hairline stays visible on the smallest screen.
    box.right = max_int(box.right, box.left + 1);
    box.bottom = max_int(box.bottom, box.top + 1);

    struct mark *mark = add(placer, box, box, 0);
    if (mark) {
        int radius = to_pixel(fill->radius * fminf(viewport->scale.x, viewport->scale.y));
        mark->look.colour = fill->colour;
        mark->look.end_colour = fill->bottom != 0 ? fill->bottom : fill->colour;
        mark->look.radius = clamp_int(radius, 0, min_int(box_width(box), box_height(box)) / 2);
    }
}

static struct rect tile_area(const struct sprite *sprite, int angle)
{
    bool sideways = angle % (SPRITE_ANGLES / 2) != 0;
    float width = sideways ? sprite->height : sprite->width;
    float height = sideways ? sprite->width : sprite->height;
    return (struct rect){sprite->x - width / 2, sprite->y - height / 2, width, height};
}

static struct sprite_key key_of(const struct scene_item *item, const struct viewport *viewport)
{
    const struct sprite *sprite = &item->sprite;
    struct sprite_key key = {
        .art = sprite->art,
        .folder = item->folder,
        .frame = sprite->frame,
        .tint = sprite->tint,
        .width = to_side(sprite->width * viewport->scale.x),
        .height = to_side(sprite->height * viewport->scale.y),
        .angle = (int16_t)wrap_int(to_pixel(sprite->angle * SPRITE_ANGLES), SPRITE_ANGLES),
        .mirror = sprite->mirror,
        .tile = sprite->tile,
    };
    if (sprite->tile) {
        // Snapping gives tiles two sizes. One bitmap of the larger serves both.
        struct rect area = tile_area(sprite, key.angle);
        key.width = to_side(ceilf(area.width * viewport->scale.x - 0.001F));
        key.height = to_side(ceilf(area.height * viewport->scale.y - 0.001F));
    }
    return key;
}

static bool has_size(const struct sprite *sprite)
{
    return sprite->width > 0 && sprite->height > 0;
}

static void place_sprite(struct placer *placer, const struct scene_item *item)
{
    const struct sprite *sprite = &item->sprite;
    if (!has_size(sprite)) {
        return;
    }
    const struct viewport *viewport = placer->viewport;
    struct sprite_key key = key_of(item, viewport);
    struct cached_sprite *cached = sprite_cache_get(&placer->bitmaps->sprites, &key);
    if (!cached) {
        placer->list->missing++;
        cached = sprite_cache_stand_in(&placer->bitmaps->sprites, &key);
    }
    if (!cached) {
        placer->list->left_out++;
        return;
    }
    colour alpha = (colour)to_pixel(255 * (1 - clamp_float(sprite->fade, 0, 1))) << 24;
    struct box clip =
        sprite->tile ? snapped(viewport, tile_area(sprite, key.angle)) : viewport->upright;
    int x = sprite->tile ? clip.left : to_pixel(upright_x(viewport, sprite->x) - key.width / 2.0F);
    int y = sprite->tile ? clip.top : to_pixel(upright_y(viewport, sprite->y) - key.height / 2.0F);
    struct mark *mark = add_bitmap(placer, &cached->bitmap, alpha, x, y, clip);
    if (mark) {
        mark->look.kind = MARK_SPRITE;
        mark->sprite = cached;
    }
}

static void place_text(struct placer *placer, const struct scene_item *item)
{
    const struct label *label = &item->label;
    const struct viewport *viewport = placer->viewport;
    struct point scale = viewport->scale;
    if (rotation_is_sideways(label->turn)) {
        scale = (struct point){scale.y, scale.x};
    }
    struct point em = {label->size * item->narrowing * scale.x, label->size * scale.y};
    struct glyph_key key = {0, to_side(em.x), to_side(em.y), (int16_t)label->turn};

    // The start of the baseline is rounded apart from each glyph's distance to it, so that the
    // letters of a moving label keep their spacing.
    struct line line = typeset(item->text);
    struct point start = {-line.width * em.x * align_share(label->align),
                          key.em_height * font_capital_height() / 2};
    start = point_turned(start, label->turn);
    int x = to_pixel(upright_x(viewport, label->x) + start.x);
    int y = to_pixel(upright_y(viewport, label->y) + start.y);
    int shifts = key.em_height <= SMALL_EM ? GLYPH_SHIFTS : 1;
    for (const struct glyph *glyph = line.glyphs; glyph < line.glyphs + line.count; glyph++) {
        int steps = to_pixel(glyph->x * em.x * shifts) * (GLYPH_SHIFTS / shifts);
        key.glyph = glyph->id;
        key.shift = (int16_t)wrap_int(steps, GLYPH_SHIFTS);
        float along = (float)(steps - key.shift) / GLYPH_SHIFTS;
        const struct bitmap *bitmap = glyph_atlas_get(&placer->bitmaps->glyphs, key);
        struct point at = point_turned((struct point){along, glyph->y * em.y}, label->turn);
        struct mark *mark = bitmap ? add_bitmap(placer, bitmap, label->colour, x + to_pixel(at.x),
                                                y + to_pixel(at.y), viewport->upright)
                                   : NULL;
        if (mark) {
            mark->look.kind = MARK_GLYPH;
        }
    }
}

void marks_place(struct mark_list *list, const struct scene_layer *layer, struct bitmaps *bitmaps)
{
    struct placer placer = {list, bitmaps, &bitmaps->viewport};
    for (const struct scene_item *item = layer->items; item < layer->items + layer->count; item++) {
        switch (item->kind) {
        case ITEM_FILL:
            place_fill(&placer, &item->fill);
            break;
        case ITEM_SPRITE:
            place_sprite(&placer, item);
            break;
        case ITEM_TEXT:
            place_text(&placer, item);
            break;
        }
    }
}

void marks_choose(struct mark_choice *choice, const struct mark_list *list, struct box area)
{
    const struct mark **next = choice->marks + choice->count;
    for (int first = 0; first < list->count; first += MARKS_IN_RUN) {
        if (boxes_overlap(list->run_boxes[first / MARKS_IN_RUN], area)) {
            const struct mark *end = list->marks + min_int(first + MARKS_IN_RUN, list->count);
            for (const struct mark *mark = list->marks + first; mark < end; mark++) {
                *next = mark;
                next += boxes_overlap(mark->look.box, area);
            }
        }
    }
    choice->count = (int)(next - choice->marks);
}

void marks_expect(const struct scene_layer *layer, struct bitmaps *bitmaps)
{
    for (const struct scene_item *item = layer->items; item < layer->items + layer->count; item++) {
        if (item->kind == ITEM_SPRITE && has_size(&item->sprite)) {
            struct sprite_key key = key_of(item, &bitmaps->viewport);
            sprite_cache_expect(&bitmaps->sprites, &key);
        }
    }
}

void marks_touch(const struct mark_list *list, struct bitmaps *bitmaps)
{
    for (const struct mark *mark = list->marks; mark < list->marks + list->count; mark++) {
        if (mark->sprite) {
            assert(mark->sprite->state == SPRITE_READY);
            sprite_cache_touch(&bitmaps->sprites, mark->sprite);
        }
    }
}
