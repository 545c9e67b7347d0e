// The parts of the picture, and what they are given to draw one frame. view.c puts them in order.
#pragma once

#include "layout.h"
#include "looks.h"

#include <flipcade/game.h>

struct pool_frame {
    const struct pool *pool;
    const struct pool_decor *decor;
    const struct game_view *view;
    struct scene *scene;
    struct pool_layout layout;
};

// In ticks, at the frame's moment, of something that began on the tick `born`.
static inline float pool_frame_age(const struct pool_frame *frame, int32_t born)
{
    return (float)(frame->decor->now - born) + frame->view->blend;
}

static inline bool pays_double(const struct pool *pool)
{
    return pool->tide == TIDE_COUNT - 1;
}

// These draw in field units.
void describe_water(const struct pool_frame *frame);
void describe_octopuses(const struct pool_frame *frame);
void describe_octopus(const struct pool_frame *frame, int seat); // Without its haul.
void describe_eel(const struct pool_frame *frame);
void describe_spotlight(const struct pool_frame *frame);
void describe_splashes(const struct pool_frame *frame);

// These draw in canvas units.
void describe_seabed(struct scene *scene, const struct pool_layout *layout, enum waters waters);
void describe_pool_panels(const struct pool_frame *frame);
void describe_pool_notices(const struct pool_frame *frame);
