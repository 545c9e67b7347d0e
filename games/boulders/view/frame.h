// What the parts of the picture are given to draw one frame.
#pragma once

#include "decor.h"
#include "layout.h"

#include <flipcade/game.h>

// Larger text, in canvas units.
#define TEXT_MEDIUM 12.0F
#define TEXT_LARGE 22.0F

struct frame {
    const struct battle *battle;
    const struct decor *decor;
    const struct game_view *view;
    struct scene *scene;
    struct layout layout;
    float seconds; // For animation; it wraps.
};

// Where a body is at the frame's moment, which lies between two ticks.
static inline struct point frame_position(const struct frame *frame, const struct body *body)
{
    return vector_to_point(body_during_step(body, (int32_t)(frame->view->blend * FIXED_ONE)));
}

// In ticks, of a piece of the decor.
static inline float frame_age(const struct frame *frame, int32_t born)
{
    return (float)(frame->decor->now - born) + frame->view->blend;
}
