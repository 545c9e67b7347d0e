// Places and distances in fixed point, for rules. One unit is one pixel of a 320x240 screen.
#pragma once

#include <flipcade/maths.h>

#define UNITS(count) (FIXED_ONE * (count))

struct vector {
    int32_t x, y;
};

static inline struct vector vector_sum(struct vector a, struct vector b)
{
    return (struct vector){a.x + b.x, a.y + b.y};
}

static inline struct vector vector_between(struct vector from, struct vector to)
{
    return (struct vector){to.x - from.x, to.y - from.y};
}

static inline int64_t vector_dot(struct vector a, struct vector b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

// `share` is in fixed point: 0 gives `from`, and FIXED_ONE gives `to`.
static inline struct vector vector_blended(struct vector from, struct vector to, int32_t share)
{
    return (struct vector){from.x + fixed_multiply(to.x - from.x, share),
                           from.y + fixed_multiply(to.y - from.y, share)};
}
