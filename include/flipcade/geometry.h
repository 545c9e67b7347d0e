// Points, rectangles and quarter turns. In all coordinates x grows to the right and y downwards.
#pragma once

#include <flipcade/maths.h>
#include <stdbool.h>

// Clockwise, in quarter turns.
enum rotation { ROTATION_0, ROTATION_90, ROTATION_180, ROTATION_270 };

struct point {
    float x, y;
};

struct rect {
    float x, y, width, height;
};

static inline float blend_float(float from, float to, float share)
{
    return from + (to - from) * share;
}

static inline float clamp_float(float value, float low, float high)
{
    return value < low ? low : value > high ? high : value;
}

static inline struct point rect_centre(struct rect rect)
{
    return (struct point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}

static inline struct rect rect_inset(struct rect rect, float by)
{
    return (struct rect){rect.x + by, rect.y + by, rect.width - 2 * by, rect.height - 2 * by};
}

static inline bool rect_contains(struct rect rect, struct point point)
{
    return point.x > rect.x && point.x < rect.x + rect.width && point.y > rect.y &&
           point.y < rect.y + rect.height;
}
