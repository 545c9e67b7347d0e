// Collects the items of a frame in canvas units, and remembers which backdrops still stand.
#include "base/memory.h"
#include "scene_items.h"

#include <math.h>
#include <stdlib.h>

#define FADED_TO 0xff03020cU

static void layer_init(struct scene_layer *layer, int capacity)
{
    layer->items = allocate(capacity * sizeof *layer->items);
    layer->capacity = capacity;
}

static void layer_clear(struct scene_layer *layer)
{
    layer->count = 0;
    layer->text_used = 0;
}

struct scene *scene_create(void)
{
    struct scene *scene = allocate(sizeof *scene);
    for (int i = 0; i < SCENE_BACKDROPS; i++) {
        layer_init(&scene->backdrops[i], SCENE_BACKDROP_ITEMS);
    }
    layer_init(&scene->foreground, SCENE_FOREGROUND_ITEMS);
    return scene;
}

void scene_destroy(struct scene *scene)
{
    if (scene) {
        for (int i = 0; i < SCENE_BACKDROPS; i++) {
            free(scene->backdrops[i].items);
        }
        free(scene->foreground.items);
        free(scene);
    }
}

static void forget_backdrops(struct scene *scene, int first)
{
    for (struct scene_layer *layer = scene->backdrops + first;
         layer < scene->backdrops + SCENE_BACKDROPS; layer++) {
        layer->edition += layer->owner != NULL;
        layer->owner = NULL;
        layer_clear(layer);
    }
}

void scene_begin(struct scene *scene, float width, float height)
{
    if (width != scene->width || height != scene->height || language_current() != scene->language) {
        forget_backdrops(scene, 0);
    }
    scene->language = language_current();
    scene->width = width;
    scene->height = height;
    scene->field = scene_canvas(scene);
    scene->dropped = 0;
    scene->darkness = 0;
    scene->backdrops_claimed = 0;
    scene->layer = &scene->foreground;
    layer_clear(&scene->foreground);
}

void scene_end(struct scene *scene)
{
    forget_backdrops(scene, scene->backdrops_claimed);
}

struct rect scene_canvas(struct scene *scene)
{
    scene->units = (struct scene_units){.scale = 1};
    return scene_bounds(scene);
}

struct rect scene_bounds(const struct scene *scene)
{
    return (struct rect){0, 0, scene->width, scene->height};
}

struct scene_units scene_units(const struct scene *scene)
{
    return scene->units;
}

void scene_set_units(struct scene *scene, struct scene_units units)
{
    scene->units = units;
}

struct point scene_to_canvas(const struct scene *scene, float x, float y)
{
    const struct scene_units *units = &scene->units;
    struct point offset = point_turned((struct point){x, y}, units->turn);
    return (struct point){units->origin.x + offset.x * units->scale,
                          units->origin.y + offset.y * units->scale};
}

struct rect scene_rect_to_canvas(const struct scene *scene, struct rect rect)
{
    const struct scene_units *units = &scene->units;
    rect = rect_turned(rect, units->turn);
    return (struct rect){units->origin.x + rect.x * units->scale,
                         units->origin.y + rect.y * units->scale, rect.width * units->scale,
                         rect.height * units->scale};
}

void scene_fit_into(struct scene *scene, struct rect area, float width, float height)
{
    float scale = fminf(area.width / width, area.height / height);
    scene->units.origin = scene_to_canvas(scene, area.x + (area.width - width * scale) / 2,
                                          area.y + (area.height - height * scale) / 2);
    scene->units.scale *= scale;
}

struct rect scene_turn(struct scene *scene, struct rect area, enum rotation turn)
{
    scene->units.turn = rotation_sum(scene->units.turn, turn);
    return rect_turned(area, rotation_undoing(turn));
}

bool scene_begin_backdrop(struct scene *scene, const void *owner, uint64_t key)
{
    if (scene->backdrops_claimed == SCENE_BACKDROPS) {
        scene->dropped++;
        return false;
    }
    struct scene_layer *layer = &scene->backdrops[scene->backdrops_claimed++];
    layer->is_fresh =
        owner != layer->owner || key != layer->key || layer->is_miniature != scene->in_miniature;
    layer->is_miniature = scene->in_miniature;
    if (!layer->is_fresh) {
        return false;
    }
    layer_clear(layer);
    layer->edition++;
    layer->owner = owner;
    layer->key = key;
    scene->layer = layer;
    return true;
}

void scene_end_backdrop(struct scene *scene)
{
    scene->layer = &scene->foreground;
}

struct scene_item *scene_add(struct scene *scene, enum item_kind kind)
{
    struct scene_layer *layer = scene->layer;
    if (layer->count == layer->capacity) {
        scene->dropped++;
        return NULL;
    }
    layer->items[layer->count].kind = kind;
    return &layer->items[layer->count++];
}

void scene_fill(struct scene *scene, struct fill fill)
{
    struct scene_item *item = scene_add(scene, ITEM_FILL);
    if (item) {
        item->fill = (struct fill){scene_rect_to_canvas(scene, fill.area), fill.colour, fill.bottom,
                                   fill.radius * scene->units.scale};
    }
}

void scene_sprite(struct scene *scene, struct sprite sprite)
{
    struct scene_item *item = sprite.art ? scene_add(scene, ITEM_SPRITE) : NULL;
    if (item) {
        scene->darkness = 0;
        item->folder = scene->folder;
        struct point centre = scene_to_canvas(scene, sprite.x, sprite.y);
        item->sprite = sprite;
        item->sprite.x = centre.x;
        item->sprite.y = centre.y;
        item->sprite.width *= scene->units.scale;
        item->sprite.height *= scene->units.scale;
        item->sprite.angle += scene->units.turn / 4.0F;
    }
}

void scene_fade(struct scene *scene, float darkness)
{
    struct scene_item *item = scene_add(scene, ITEM_FILL);
    if (item) {
        item->fill = (struct fill){scene_bounds(scene), colour_faded(FADED_TO, darkness)};
        scene->darkness = fmaxf(scene->darkness, darkness);
    }
}

void scene_mark_field(struct scene *scene, struct rect field)
{
    scene->field = scene_rect_to_canvas(scene, field);
}

colour colour_faded(colour base, float opacity)
{
    return colour_blended(base & 0x00ffffffU, base, opacity);
}

colour colour_blended(colour from, colour to, float share)
{
    share = clamp_float(share, 0, 1);
    colour blended = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float channel = blend_float((from >> shift) & 0xff, (to >> shift) & 0xff, share);
        blended |= (colour)lrintf(channel) << shift;
    }
    return blended;
}
