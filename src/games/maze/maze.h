// A maze as its file gives it: tiles, landmarks and a colour. Play never changes it.
#pragma once

#include <flipcade/games/game.h>

#define MAZE_COLUMNS 28
#define MAZE_ROWS 31
#define MAZE_NAME_LENGTH 12
#define MAZE_NAME_SIZE (4 * MAZE_NAME_LENGTH + 1)
#define UNREACHABLE UINT16_MAX

// Rules count in the pixels of a 224x248 field. A tile's centre is its pixel (3, 4).
#define TILE_SIZE 8
#define CENTRE_X 3
#define CENTRE_Y 4
#define FIELD_WIDTH (MAZE_COLUMNS * TILE_SIZE)
#define FIELD_HEIGHT (MAZE_ROWS * TILE_SIZE)

// In the order in which chasers break ties.
enum direction { UP, LEFT, DOWN, RIGHT, NO_DIRECTION };

enum {
    CELL_PATH = 1 << 0, // Open to all. A cell that is neither path nor house is wall.
    CELL_DOT = 1 << 1,
    CELL_ENERGIZER = 1 << 2, // Comes with CELL_DOT.
    CELL_SLOW = 1 << 3,
    CELL_NO_UP = 1 << 4,
    CELL_HOUSE = 1 << 5,
};

// A tile, a pixel or a step.
struct spot {
    int32_t x, y;
};

struct maze {
    uint8_t cells[MAZE_ROWS][MAZE_COLUMNS];
    uint8_t exits[MAZE_ROWS][MAZE_COLUMNS]; // A bit for each direction with a path next door.
    uint16_t steps_home[MAZE_ROWS][MAZE_COLUMNS];
    // Each is the left one of two tiles. The doorstep lies above the door of the house.
    struct spot doorstep, start, bonus;
    int dots; // Energizers included.
    colour colour;
    char name[MAZE_NAME_SIZE];
};

// Fails, with row, column and cause, unless the maze is safe to play.
bool maze_read(struct maze *maze, struct content_file file, struct error *error);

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

// Wraps at the sides, as tunnels do.
static inline struct spot tile_beside(struct spot tile, enum direction direction)
{
    struct spot step = step_of(direction);
    int x = tile.x + step.x;
    return (struct spot){x < 0 ? MAZE_COLUMNS - 1 : x == MAZE_COLUMNS ? 0 : x, tile.y + step.y};
}

static inline struct spot tile_at(struct spot pixel)
{
    return (struct spot){pixel.x / TILE_SIZE, pixel.y / TILE_SIZE};
}

static inline struct spot centre_of(struct spot tile)
{
    return (struct spot){tile.x * TILE_SIZE + CENTRE_X, tile.y * TILE_SIZE + CENTRE_Y};
}

// The pixel halfway to the centre of the next tile on the right.
static inline struct spot seam_of(struct spot tile)
{
    struct spot centre = centre_of(tile);
    return (struct spot){centre.x + TILE_SIZE / 2, centre.y};
}

static inline int maze_cell(const struct maze *maze, struct spot tile)
{
    return maze->cells[tile.y][tile.x];
}

static inline bool maze_leads(const struct maze *maze, struct spot tile, enum direction direction)
{
    return maze->exits[tile.y][tile.x] >> direction & 1;
}
