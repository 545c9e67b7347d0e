// What scene.c shares with scene_text.c.
#pragma once

#include <flipcade/gfx/scene.h>

struct point scene_to_canvas(const struct scene *scene, float x, float y);

// Takes an item in canvas units. Counts it as dropped if the layer is full.
void scene_add(struct scene *scene, const struct scene_item *item);
