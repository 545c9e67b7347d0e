#include "marks.h"

#include "font.h"

#include <flipcade/base/memory.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define MAX_STAMP_SIDE 8192
// Beyond any screen, and far from overflow.
#define FAR_AWAY 1e6F

struct placer {
    struct mark_list *list;
    struct stamp_cache *cache;
    const struct viewport *viewport;
};

void mark_list_init(struct mark_list *list, int capacity)
{
    *list = (struct mark_list){allocate(capacity * sizeof *list->marks),
                               allocate(capacity * sizeof *list->fingerprints), 0, capacity};
}

void mark_list_finish(struct mark_list *list)
{
    free(list->marks);
    free(list->fingerprints);
}

static int to_pixel(float position)
{
    return (int)lrintf(clamp_float(position, -FAR_AWAY, FAR_AWAY));
}

static int16_t to_side(float length)
{
    return (int16_t)clamp_int(to_pixel(length), 1, MAX_STAMP_SIDE);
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

// Takes `whole` and `clip` in upright pixels.
static void add(struct placer *placer, struct mark mark, struct box whole, struct box clip)
{
    struct mark_list *list = placer->list;
    struct box box = box_intersection(box_intersection(whole, clip), placer->viewport->upright);
    if (box_is_empty(box) || list->count == list->capacity ||
        (mark.look.colour | mark.look.end_colour) >> 24 == 0) {
        return;
    }
    mark.look.box = viewport_to_screen(placer->viewport, box);
    mark.look.whole = viewport_to_screen(placer->viewport, whole);
    list->fingerprints[list->count] =
        (wchar_t)(box.left * 40503U + box.top * 0x9e3779b9U + mark.look.stamp_serial * 7919U);
    list->marks[list->count++] = mark;
}

static void add_stamp(struct placer *placer, const struct stamp *stamp, int x, int y,
                      struct box clip, struct mark mark)
{
    struct box extent = stamp->extent;
    mark.image = stamp->image;
    mark.look.stamp_serial = stamp->serial;
    add(placer, mark,
        (struct box){x + extent.left, y + extent.top, x + extent.right, y + extent.bottom}, clip);
}

static void place_fill(struct placer *placer, const struct fill *fill)
{
    if (!(fill->area.width > 0 && fill->area.height > 0)) {
        return;
    }
    const struct viewport *viewport = placer->viewport;
    struct box box = snapped(viewport, fill->area);
    // A hairline stays visible on the smallest screen.
    box.right = max_int(box.right, box.left + 1);
    box.bottom = max_int(box.bottom, box.top + 1);

    int radius = to_pixel(fill->radius * fminf(viewport->scale.x, viewport->scale.y));
    struct mark_look look = {
        .colour = fill->colour,
        .end_colour = fill->bottom != 0 ? fill->bottom : fill->colour,
        .radius = clamp_int(radius, 0, min_int(box_width(box), box_height(box)) / 2),
    };
    add(placer, (struct mark){look}, box, box);
}

static void place_sprite(struct placer *placer, const struct sprite *sprite)
{
    if (!(sprite->width > 0 && sprite->height > 0)) {
        return;
    }
    const struct viewport *viewport = placer->viewport;
    struct stamp_key key = {
        .art = sprite->art,
        .frame = sprite->frame,
        .tint = sprite->tint,
        .angle = (int16_t)wrap_int(to_pixel(sprite->angle * SPRITE_ANGLES), SPRITE_ANGLES),
        .mirror = sprite->mirror,
        .tile = sprite->tile,
    };
    struct box clip = viewport->upright;
    int x;
    int y;
    if (sprite->tile) {
        // One stamp of the larger size serves both sizes that snapping gives.
        bool sideways = key.angle % (SPRITE_ANGLES / 2) != 0;
        float width = sideways ? sprite->height : sprite->width;
        float height = sideways ? sprite->width : sprite->height;
        key.width = to_side(ceilf(width * viewport->scale.x - 0.001F));
        key.height = to_side(ceilf(height * viewport->scale.y - 0.001F));
        clip = snapped(viewport,
                       (struct rect){sprite->x - width / 2, sprite->y - height / 2, width, height});
        x = clip.left;
        y = clip.top;
    } else {
        key.width = to_side(sprite->width * viewport->scale.x);
        key.height = to_side(sprite->height * viewport->scale.y);
        x = to_pixel(upright_x(viewport, sprite->x) - key.width / 2.0F);
        y = to_pixel(upright_y(viewport, sprite->y) - key.height / 2.0F);
    }
    colour alpha = (colour)to_pixel(255 * (1 - clamp_float(sprite->fade, 0, 1))) << 24;
    add_stamp(placer, stamp_cache_get(placer->cache, &key), x, y, clip,
              (struct mark){.look.colour = alpha});
}

static void place_text(struct placer *placer, const struct scene_item *item)
{
    const struct label *label = &item->label;
    const struct viewport *viewport = placer->viewport;
    bool sideways = rotation_is_sideways(label->turn);
    float em_width =
        label->size * item->narrowing * (sideways ? viewport->scale.y : viewport->scale.x);
    float em_height = label->size * (sideways ? viewport->scale.x : viewport->scale.y);
    struct stamp_key key = {
        .width = to_side(em_width), .height = to_side(em_height), .angle = (int16_t)label->turn};
    if (placer->cache->rehearsing) {
        const struct line *usual = typeset("0123456789 ABCDEFGHIJKLMNOPQRSTUVWXYZ+-.,:/!x");
        for (int i = 0; i < usual->count; i++) {
            key.frame = usual->glyphs[i].id;
            stamp_cache_get(placer->cache, &key);
        }
    }

    const struct line *line = typeset(item->text);
    float before = label->align == ALIGN_LEFT ? 0 : label->align == ALIGN_RIGHT ? 1 : 0.5F;
    struct point start = point_turned(
        (struct point){-line->width * em_width * before, key.height * font_capital_height() / 2},
        label->turn);
    int x = to_pixel(upright_x(viewport, label->x) + start.x);
    int y = to_pixel(upright_y(viewport, label->y) + start.y);
    for (const struct glyph *glyph = line->glyphs; glyph < line->glyphs + line->count; glyph++) {
        struct point offset =
            point_turned((struct point){glyph->x * em_width, glyph->y * em_height}, label->turn);
        key.frame = glyph->id;
        add_stamp(placer, stamp_cache_get(placer->cache, &key), x + to_pixel(offset.x),
                  y + to_pixel(offset.y), viewport->upright,
                  (struct mark){.look.colour = label->colour, .is_glyph = true});
    }
}

void marks_place(struct mark_list *list, const struct scene_layer *layer, struct stamp_cache *cache)
{
    struct placer placer = {list, cache, &cache->viewport};
    for (const struct scene_item *item = layer->items; item < layer->items + layer->count; item++) {
        switch (item->kind) {
        case ITEM_FILL:
            place_fill(&placer, &item->fill);
            break;
        case ITEM_SPRITE:
            place_sprite(&placer, &item->sprite);
            break;
        case ITEM_TEXT:
            place_text(&placer, item);
            break;
        }
    }
}
