// Where the view shows the actors, finer than the rules' whole pixels. The rules never read this.
#pragma once

#include "../rules/classic/match.h"

#include <flipcade/base/geometry.h>

#define FIELD_WIDTH (CLASSIC_COLUMNS * TILE_SIZE)
#define FIELD_HEIGHT (CLASSIC_ROWS * TILE_SIZE)
#define CHEER_TICKS 90

// In field pixels, at the last two ticks.
struct trail {
    struct point before, now;
};

struct motion {
    struct trail hero, chasers[CHASERS];
    float chewed_before, chewed; // Strokes of the hero's jaw.
    bool faces_left;             // When it last went sideways.
    int round_number;
    int cheer_ticks; // Left of the celebration of an extra life.
    struct point cheer_at;
};

// Call it after each tick.
void maze_motion_follow(struct motion *motion, const struct match *match, const struct maze *maze);

struct point maze_trail_at(const struct trail *trail, float blend);

// Puts the centre of a rules' tile on the middle of the drawn one.
static inline struct point field_point(struct spot pixel)
{
    return (struct point){pixel.x + (TILE_SIZE / 2.0F - CENTRE_X), pixel.y};
}
