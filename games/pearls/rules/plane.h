// Places and directions on the pool, in fixed point. The pool's centre is (0, 0).
#pragma once

#include <flipcade/rules.h>
#include <flipcade/vector.h>
#include <stdbool.h>

// Headings count clockwise from straight up, in these parts of a turn.
#define TURN 4096

static inline struct vector place_along(struct vector from, int heading, int32_t distance)
{
    int angle = wrap_int(heading, TURN) / (TURN / ANGLE_TURN);
    return (struct vector){from.x + fixed_multiply(distance, fixed_sine(angle)),
                           from.y - fixed_multiply(distance, fixed_cosine(angle))};
}

static inline struct vector place_from_centre(int heading, int32_t distance)
{
    return place_along((struct vector){0, 0}, heading, distance);
}

static inline int64_t distance_squared(struct vector a, struct vector b)
{
    return vector_dot(vector_between(a, b), vector_between(a, b));
}

static inline bool places_within(struct vector a, struct vector b, int32_t distance)
{
    return distance_squared(a, b) <= (int64_t)distance * distance;
}

// The shortest turn that has the same effect: half a turn at most, either way.
static inline int shortest_turn(int turn)
{
    return wrap_int(turn + TURN / 2, TURN) - TURN / 2;
}

// The heading from one place to another, to within a few parts.
int heading_towards(struct vector from, struct vector to);
