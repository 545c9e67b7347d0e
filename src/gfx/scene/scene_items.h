// What scene.c shares with scene_text.c.
#pragma once

#include "scene.h"

struct point scene_to_canvas(const struct scene *scene, float x, float y);

// The next item, to be filled in, in canvas units. NULL if the layer is full, which counts as a
// drop.
struct scene_item *scene_add(struct scene *scene, enum item_kind kind);
