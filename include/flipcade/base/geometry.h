// Points, rectangles and quarter turns. In all coordinates x grows to the right and y downwards.
#pragma once

#include <flipcade/base/maths.h>
#include <stdbool.h>

// How far the picture is turned clockwise on the screen, in quarter turns.
enum rotation { ROTATION_0, ROTATION_90, ROTATION_180, ROTATION_270 };

struct point {
    float x, y;
};

struct rect {
    float x, y, width, height;
};

// Whole pixels. Right and bottom lie just outside.
struct box {
    int left, top, right, bottom;
};

struct box_list {
    const struct box *boxes;
    int count;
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

static inline enum rotation rotation_sum(enum rotation a, enum rotation b)
{
    return (enum rotation)((a + b) % 4);
}

static inline enum rotation rotation_undoing(enum rotation turn)
{
    return (enum rotation)((4 - turn) % 4);
}

static inline bool rotation_is_sideways(enum rotation turn)
{
    return turn == ROTATION_90 || turn == ROTATION_270;
}

// These turn about (0, 0).
static inline struct point point_turned(struct point point, enum rotation turn)
{
    for (int i = 0; i < (int)turn; i++) {
        point = (struct point){-point.y, point.x};
    }
    return point;
}

static inline struct rect rect_turned(struct rect rect, enum rotation turn)
{
    for (int i = 0; i < (int)turn; i++) {
        rect = (struct rect){-rect.y - rect.height, rect.x, rect.height, rect.width};
    }
    return rect;
}

static inline int box_width(struct box box)
{
    return box.right - box.left;
}

static inline int box_height(struct box box)
{
    return box.bottom - box.top;
}

static inline bool box_is_empty(struct box box)
{
    return box.right <= box.left || box.bottom <= box.top;
}

static inline int64_t box_area(struct box box)
{
    return box_is_empty(box) ? 0 : (int64_t)box_width(box) * box_height(box);
}

static inline struct box box_moved(struct box box, int x, int y)
{
    return (struct box){box.left + x, box.top + y, box.right + x, box.bottom + y};
}

static inline bool box_contains(struct box outer, struct box inner)
{
    return outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
           outer.bottom >= inner.bottom;
}

// For boxes that are not empty. Long lists are searched with this, so it has no branch: the sign
// bit is set if all four differences are negative.
static inline bool boxes_overlap(struct box a, struct box b)
{
    return ((a.left - b.right) & (b.left - a.right) & (a.top - b.bottom) & (b.top - a.bottom)) < 0;
}

static inline struct box box_intersection(struct box a, struct box b)
{
    return (struct box){max_int(a.left, b.left), max_int(a.top, b.top), min_int(a.right, b.right),
                        min_int(a.bottom, b.bottom)};
}

static inline struct box box_around(struct box a, struct box b)
{
    return (struct box){min_int(a.left, b.left), min_int(a.top, b.top), max_int(a.right, b.right),
                        max_int(a.bottom, b.bottom)};
}
