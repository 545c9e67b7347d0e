// The playing field, which is wide or tall.
//
// The rules are written for the wide field. On the tall one, heights and speeds are stretched by
// the same amount, so that a fall takes as long on both.
#pragma once

#include "motion.h"

// In whole units.
struct field {
    int32_t width, height;
    int32_t ground;      // The level on which the bunkers stand.
    int32_t sight_floor; // The lowest level of a sight.
    int32_t bunker_spacing;
    int32_t stretch_percent;
};

#define WIDE_FIELD ((struct field){320, 240, 214, 188, 106, 100})
#define TALL_FIELD ((struct field){240, 320, 294, 268, 80, 137})

// A height or a speed of the wide field, as it is on this one.
static inline int32_t field_stretch(const struct field *field, int32_t value)
{
    return (int32_t)((int64_t)value * field->stretch_percent / 100);
}

// The same for a distance across.
static inline int32_t field_narrow(const struct field *field, int32_t value)
{
    return (int32_t)((int64_t)value * field->width / WIDE_FIELD.width);
}
