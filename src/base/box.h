// Boxes of whole pixels, and turning things by quarters.
#pragma once

#include <flipcade/geometry.h>

// Whole pixels. Right and bottom lie just outside.
struct box {
    int left, top, right, bottom;
};

struct box_list {
    const struct box *boxes;
    int count;
};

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
