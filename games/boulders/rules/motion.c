// Vector arithmetic, and the test of whether two moving circles touch.
#include "motion.h"

#include <stdlib.h>

int32_t vector_length(struct vector vector)
{
    return (int32_t)square_root(vector_dot(vector, vector));
}

int32_t vector_distance(struct vector a, struct vector b)
{
    return vector_length(vector_between(a, b));
}

struct vector vector_resized(struct vector vector, int32_t length)
{
    int32_t present = vector_length(vector);
    if (present == 0) {
        return vector;
    }
    return (struct vector){(int32_t)((int64_t)vector.x * length / present),
                           (int32_t)((int64_t)vector.y * length / present)};
}

struct body body_placed(struct vector at, int32_t radius)
{
    return (struct body){.live = true, .radius = radius, .at = at, .was = at};
}

void body_aim(struct body *body, struct vector goal, int32_t speed)
{
    body->velocity = vector_resized(vector_between(body->at, goal), speed);
}

void body_step(struct body *body)
{
    body->was = body->at;
    body->at = vector_sum(body->at, body->velocity);
}

struct vector body_during_step(const struct body *body, int32_t share)
{
    return vector_blended(body->was, body->at, share);
}

// Works as seen from `a`. Then `b` is a point that travels along a line, and the bodies touch when
// it enters a circle whose radius is the sum of theirs.
int32_t body_contact(const struct body *a, const struct body *b)
{
    if (!a->live || !b->live) {
        return NO_CONTACT;
    }
    struct vector start = vector_between(a->was, b->was);
    struct vector path = vector_between(start, vector_between(a->at, b->at));
    int64_t reach = a->radius + b->radius;
    if (abs(start.x) > reach + abs(path.x) || abs(start.y) > reach + abs(path.y)) {
        return NO_CONTACT;
    }
    if (vector_dot(start, start) <= reach * reach) {
        return 0;
    }
    if (vector_dot(start, path) >= 0) {
        return NO_CONTACT;
    }
    int64_t length = vector_length(path);
    int64_t nearest = -vector_dot(start, path) / length;
    int64_t miss_squared = vector_dot(start, start) - nearest * nearest;
    if (miss_squared > reach * reach) {
        return NO_CONTACT;
    }
    int64_t entry = nearest - square_root(reach * reach - miss_squared);
    return entry > length ? NO_CONTACT : max_int(0, (int32_t)(entry * FIXED_ONE / length));
}
