// Maps of the plane that shift, scale, turn and mirror it, as the calibration of a pointer does.
#pragma once

#include "box.h"

#include <math.h>

// x' = xx * x + xy * y + x0, and y' likewise. The fields are in the order of libinput's matrix.
struct affine {
    float xx, xy, x0;
    float yx, yy, y0;
};

#define AFFINE_IDENTITY ((struct affine){1, 0, 0, 0, 1, 0})

static inline struct point affine_apply(struct affine map, struct point at)
{
    return (struct point){map.xx * at.x + map.xy * at.y + map.x0,
                          map.yx * at.x + map.yy * at.y + map.y0};
}

// The map that takes (0, 0), (1, 0) and (0, 1) to these three points.
static inline struct affine affine_from_corners(struct point origin, struct point right,
                                                struct point down)
{
    return (struct affine){right.x - origin.x, down.x - origin.x, origin.x,
                           right.y - origin.y, down.y - origin.y, origin.y};
}

// The factor by which the map multiplies areas. A map with 0 here has no inverse.
static inline float affine_area(struct affine map)
{
    return fabsf(map.xx * map.yy - map.xy * map.yx);
}

static inline struct affine affine_inverse(struct affine map)
{
    float determinant = map.xx * map.yy - map.xy * map.yx;
    struct affine turn = {map.yy / determinant,  -map.xy / determinant, 0,
                          -map.yx / determinant, map.xx / determinant,  0};
    struct point shift = affine_apply(turn, (struct point){map.x0, map.y0});
    turn.x0 = -shift.x;
    turn.y0 = -shift.y;
    return turn;
}
