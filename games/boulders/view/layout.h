// Where the field and the panels go on a canvas of any shape. All is in canvas units.
#pragma once

#include "../rules/state.h"

#include <flipcade/geometry.h>

enum reading { READING_LEVEL, READING_BEST, READING_STONES, READING_SPARE, READING_COUNT };

// A card or a logo that has no room has a width of 0.
struct layout {
    struct rect canvas, field;
    float scale;   // Of a field unit.
    float ground;  // Its level.
    float sky_top; // Below any panel that covers the field.
    struct rect logo;
    struct rect readings[READING_COUNT];
    struct score_card {
        struct rect area;
        enum rotation turn;
        bool behind_field;
    } scores[MAX_PLAYERS];
};

struct layout layout_for(struct rect canvas, const struct battle *battle, bool cocktail);

static inline struct point layout_point(const struct layout *layout, struct point in_field)
{
    return (struct point){layout->field.x + in_field.x * layout->scale,
                          layout->field.y + in_field.y * layout->scale};
}

// A point in the middle of the field's width, `share` of the way down to the ground.
static inline struct point layout_middle(const struct layout *layout, float share)
{
    return (struct point){rect_centre(layout->field).x,
                          blend_float(layout->field.y, layout->ground, share)};
}
