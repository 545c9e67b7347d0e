// The parts of the picture. The field is the same on every screen; what is left over holds panels.
#pragma once

#include "looks.h"

// All text is of these sizes, in canvas units.
#define TEXT_SMALL 9.0F
#define TEXT_MEDIUM 12.0F
#define TEXT_LARGE 22.0F

#define FULL_TURN 6.2831853F

// In canvas units.
struct layout {
    enum { LAYOUT_COMPACT, LAYOUT_WIDE, LAYOUT_TALL } shape;
    struct rect canvas, field;
    float scale; // Of a field unit.
};

// One frame's worth of what the parts need.
struct shot {
    const struct battle *battle;
    const struct decor *decor;
    const struct game_view *view;
    struct scene *scene;
    struct layout layout;
    float seconds; // For animation; it wraps.
};

static inline struct point layout_point(const struct layout *layout, struct point in_field)
{
    return (struct point){layout->field.x + in_field.x * layout->scale,
                          layout->field.y + in_field.y * layout->scale};
}

static inline struct point shot_position(const struct shot *shot, const struct body *body)
{
    return point_of(body_during_step(body, (int32_t)(shot->view->blend * FIXED_ONE)));
}

// view.c
void boulders_describe(const struct battle *battle, const struct decor *decor,
                       const struct game_view *view, struct scene *scene);
void boulders_rehearse(struct scene *scene);

// In field units.
void view_field(const struct shot *shot);
void view_boss(const struct shot *shot);

// In canvas units.
void view_scenery(struct scene *scene, const struct layout *layout, int level);
void view_panels(struct scene *scene, const struct layout *layout, int level);
void view_readings(const struct shot *shot);
void view_notices(const struct shot *shot);

// pages.c
void boulders_describe_poster(struct scene *scene, struct rect area, float seconds);
void boulders_describe_help(struct scene *scene, struct rect area, float seconds);
