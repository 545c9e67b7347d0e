// The maze as one frame shows it. The parts of the view draw on it in the maze's own pixels, which
// the rules count in too. On a tall screen, a wide maze is mirrored along its diagonal.
#pragma once

#include "../rules/mover.h"

#include <flipcade/hash.h>
#include <flipcade/scene.h>
#include <math.h>

struct stage {
    const struct maze *maze;
    bool tall;
    bool calm;
    uint32_t ticks; // Of the game.
    float blend;    // From the tick before, 0, to that one, 1.
};

// Where something was at the last two ticks, finer than the rules' whole pixels.
struct glide {
    struct point before, now;
};

// The time for animations. It wraps after ten minutes, a whole number of every animation's cycle.
static inline float stage_seconds(const struct stage *stage)
{
    return (stage->ticks % (600 * TICKS_PER_SECOND) - 1.0F + stage->blend) / TICKS_PER_SECOND;
}

// The ticks since something began.
static inline float stage_age(const struct stage *stage, uint32_t born)
{
    return fmaxf((float)(stage->ticks - born) - 1 + stage->blend, 0);
}

// Puts the centre of a rules' tile on the middle of the drawn one.
static inline struct point field_point(struct spot pixel)
{
    return (struct point){pixel.x + (TILE_SIZE / 2.0F - CENTRE_X), pixel.y};
}

static inline struct point mover_point(const struct mover *mover, struct spot step)
{
    struct point at = field_point(mover->at);
    float share = (float)mover->progress / STRIDE;
    return (struct point){at.x + step.x * share, at.y + step.y * share};
}

// From a point of the maze to where it is drawn.
static inline struct point stage_point(const struct stage *stage, struct point at)
{
    return stage->tall ? (struct point){at.y, at.x} : at;
}

static inline struct point stage_tile_centre(const struct stage *stage, struct spot tile)
{
    return stage_point(stage, field_point(centre_of(tile)));
}

static inline struct point stage_size(const struct stage *stage)
{
    return stage_point(
        stage, (struct point){stage->maze->columns * TILE_SIZE, stage->maze->rows * TILE_SIZE});
}

// Call it once a tick. A long step is a jump, except across the edge, through a tunnel.
static inline void glide_to(struct glide *glide, const struct maze *maze, struct point to)
{
    float width = maze->columns * TILE_SIZE;
    struct point from = {glide->now.x + roundf((to.x - glide->now.x) / width) * width,
                         glide->now.y};
    bool jumps = fabsf(to.x - from.x) + fabsf(to.y - from.y) > TILE_SIZE;
    *glide = (struct glide){jumps ? to : from, to};
}

static inline struct point glide_at(const struct glide *glide, float blend)
{
    return (struct point){blend_float(glide->before.x, glide->now.x, blend),
                          blend_float(glide->before.y, glide->now.y, blend)};
}

// A point of the canvas in the scene's present units, which are not turned.
static inline struct point from_canvas(const struct scene *scene, struct point at)
{
    const struct scene_units units = scene_units(scene);
    return (struct point){(at.x - units.origin.x) / units.scale,
                          (at.y - units.origin.y) / units.scale};
}

// The start of a backdrop's key, which makes it depend on where the maze lies on the canvas.
static inline uint64_t maze_scene_key(const struct scene *scene)
{
    const float placing[] = {scene_units(scene).scale, scene_units(scene).origin.x,
                             scene_units(scene).origin.y};
    return hash_quickly(HASH_START, placing, sizeof placing);
}
