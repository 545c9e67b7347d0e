// Circles that move in straight steps, in fixed point.
#pragma once

#include <flipcade/rules.h>
#include <flipcade/vector.h>
#include <stdbool.h>

// A speed in units a second, as the distance covered in one tick.
#define SPEED(units) (UNITS(units) / TICKS_PER_SECOND)
#define NO_CONTACT INT32_MAX

struct body {
    int32_t live;
    int32_t radius;
    struct vector at, was; // After and before the latest step.
    struct vector velocity;
};

int32_t vector_length(struct vector vector);
int32_t vector_distance(struct vector a, struct vector b);

// The same direction at another length. Zero stays zero.
struct vector vector_resized(struct vector vector, int32_t length);

struct body body_placed(struct vector at, int32_t radius);
void body_aim(struct body *body, struct vector goal, int32_t speed);
void body_step(struct body *body);

// Where the body was after `share` of its latest step.
struct vector body_during_step(const struct body *body, int32_t share);

// The share of the latest step, from 0 to FIXED_ONE, at which two bodies first touched, or
// NO_CONTACT. It follows both paths, so no speed carries one through the other.
int32_t body_contact(const struct body *a, const struct body *b);

// Where it will be in so many ticks.
static inline struct vector body_ahead(const struct body *body, int ticks)
{
    return (struct vector){body->at.x + ticks * body->velocity.x,
                           body->at.y + ticks * body->velocity.y};
}

static inline bool bodies_touch(const struct body *a, const struct body *b)
{
    return body_contact(a, b) != NO_CONTACT;
}
