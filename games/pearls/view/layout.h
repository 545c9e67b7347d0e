// Where the field and the cards go on a canvas of any shape. All is in canvas units.
#pragma once

#include "../rules/state.h"

#include <flipcade/scene.h>

// A card or a logo that has no room has a width of 0.
struct pool_layout {
    struct rect canvas, field;
    float scale; // Of a field unit.
    struct rect scores[MAX_PLAYERS];
    enum rotation turns[MAX_PLAYERS]; // That make a thing upright for each seat.
    struct rect logo, tide, best;
};

struct pool_layout pool_layout_for(struct rect canvas, bool cocktail);
// Makes the scene's units the field's, with (0, 0) at the centre of the pool.
void pool_layout_use_field(const struct pool_layout *layout, struct scene *scene);

static inline struct point pool_layout_point(const struct pool_layout *layout,
                                             struct point in_field)
{
    struct point centre = rect_centre(layout->field);
    return (struct point){centre.x + in_field.x * layout->scale,
                          centre.y + in_field.y * layout->scale};
}
