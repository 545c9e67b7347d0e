// Shrinks what has been drawn, so that a game can be shown in a window and know nothing of it.
#include "scene_items.h"

void scene_begin_miniature(struct scene *scene)
{
    scene->in_miniature = true;
}

static void move(const struct scene *scene, float *x, float *y)
{
    struct point moved = scene_to_canvas(scene, *x, *y);
    *x = moved.x;
    *y = moved.y;
}

static void shrink(const struct scene *scene, struct scene_layer *layer)
{
    float scale = scene->units.scale;
    for (struct scene_item *item = layer->items; item < layer->items + layer->count; item++) {
        if (item->kind == ITEM_FILL) {
            item->fill.area = scene_rect_to_canvas(scene, item->fill.area);
            item->fill.radius *= scale;
        } else if (item->kind == ITEM_SPRITE) {
            move(scene, &item->sprite.x, &item->sprite.y);
            item->sprite.width *= scale;
            item->sprite.height *= scale;
        } else {
            move(scene, &item->label.x, &item->label.y);
            item->label.size *= scale;
            item->label.max_width *= scale;
        }
    }
}

void scene_end_miniature(struct scene *scene, struct rect window)
{
    scene->units = (struct scene_units){window.width / scene->width, {window.x, window.y}};
    shrink(scene, &scene->foreground);
    for (int i = 0; i < scene->backdrops_claimed; i++) {
        if (scene->backdrops[i].is_fresh) {
            shrink(scene, &scene->backdrops[i]);
        }
    }
    scene->in_miniature = false;
    scene_canvas(scene);
}
