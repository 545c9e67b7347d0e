// Maps between canvas units, upright pixels and screen pixels.
#include "viewport.h"

#include "gfx/scene/scene.h"

#include <math.h>
#include <string.h>

static int upright_width(const struct viewport *viewport)
{
    return rotation_is_sideways(viewport->rotation) ? viewport->height : viewport->width;
}

static int upright_height(const struct viewport *viewport)
{
    return rotation_is_sideways(viewport->rotation) ? viewport->width : viewport->height;
}

struct viewport viewport_make(struct viewport_options options)
{
    struct viewport viewport = {options.width, options.height, options.rotation};
    int width = upright_width(&viewport);
    int height = upright_height(&viewport);
    struct margins margins = options.margins;
    viewport.upright =
        (struct box){width * margins.left / 100, height * margins.top / 100,
                     width - width * margins.right / 100, height - height * margins.bottom / 100};

    float aspect = options.pixel_aspect > 0 ? options.pixel_aspect : 1;
    if (rotation_is_sideways(options.rotation)) {
        aspect = 1 / aspect;
    }
    float seen_width = box_width(viewport.upright) * aspect;
    float seen_height = box_height(viewport.upright);
    float unit = fminf(seen_width, seen_height) / CANVAS_SHORT_SIDE;
    viewport.scale = (struct point){unit / aspect, unit};
    viewport.canvas_width = seen_width / unit;
    viewport.canvas_height = seen_height / unit;
    return viewport;
}

struct box box_turned(struct box box, int width, int height, enum rotation rotation)
{
    switch (rotation) {
    case ROTATION_90:
        return (struct box){height - box.bottom, box.left, height - box.top, box.right};
    case ROTATION_180:
        return (struct box){width - box.right, height - box.bottom, width - box.left,
                            height - box.top};
    case ROTATION_270:
        return (struct box){box.top, width - box.right, box.bottom, width - box.left};
    default:
        return box;
    }
}

struct box viewport_to_screen(const struct viewport *viewport, struct box upright)
{
    return box_turned(upright, upright_width(viewport), upright_height(viewport),
                      viewport->rotation);
}

struct point viewport_to_canvas(const struct viewport *viewport, struct point share)
{
    for (int turns = 0; turns < (int)viewport->rotation; turns++) {
        share = (struct point){share.y, 1 - share.x};
    }
    return (struct point){
        (share.x * upright_width(viewport) - viewport->upright.left) / viewport->scale.x,
        (share.y * upright_height(viewport) - viewport->upright.top) / viewport->scale.y};
}

bool viewport_equals(const struct viewport *a, const struct viewport *b)
{
    return a->width == b->width && a->height == b->height && a->rotation == b->rotation &&
           memcmp(&a->upright, &b->upright, sizeof a->upright) == 0 && a->scale.x == b->scale.x &&
           a->scale.y == b->scale.y;
}
