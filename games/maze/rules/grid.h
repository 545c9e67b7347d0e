// Directions, tiles and pixels: the geometry that every mode of the maze game counts in.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// A tile is 8 pixels square. Its centre is its pixel (3, 4), as in the 1980 game.
#define TILE_SIZE 8
#define CENTRE_X 3
#define CENTRE_Y 4

// In the order in which chasers break ties.
enum direction { UP, LEFT, DOWN, RIGHT, NO_DIRECTION };

// A tile, a pixel or a step.
struct spot {
    int32_t x, y;
};

static inline enum direction opposite(enum direction direction)
{
    return direction ^ 2;
}

static inline bool is_horizontal(enum direction direction)
{
    return direction == LEFT || direction == RIGHT;
}

static inline struct spot step_of(enum direction direction)
{
    return (struct spot){(direction == RIGHT) - (direction == LEFT),
                         (direction == DOWN) - (direction == UP)};
}

static inline bool same_spot(struct spot a, struct spot b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int squared_distance(struct spot a, struct spot b)
{
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

static inline struct spot tile_at(struct spot pixel)
{
    return (struct spot){pixel.x / TILE_SIZE, pixel.y / TILE_SIZE};
}

static inline struct spot centre_of(struct spot tile)
{
    return (struct spot){tile.x * TILE_SIZE + CENTRE_X, tile.y * TILE_SIZE + CENTRE_Y};
}

// The pixel halfway between the centres of a tile and of the next one on its right.
static inline struct spot seam_of(struct spot tile)
{
    struct spot centre = centre_of(tile);
    return (struct spot){centre.x + TILE_SIZE / 2, centre.y};
}
