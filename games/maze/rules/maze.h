// The maze in play: its tiles, the exits from each, and how far each is from the chasers' home.
#pragma once

#include "plan.h"

#define MAX_COLUMNS 52
#define MAX_ROWS 31
#define UNREACHABLE UINT16_MAX

struct maze {
    int32_t columns, rows;
    uint8_t cells[MAX_ROWS][MAX_COLUMNS];
    struct spot doorstep, start, bonus; // As in the plan.

    // maze_connect() works these out.
    uint8_t exits[MAX_ROWS][MAX_COLUMNS];       // A bit for each direction with a path next door.
    uint16_t steps_home[MAX_ROWS][MAX_COLUMNS]; // To the doorstep, or UNREACHABLE.
    int dots;                                   // Energizers included.
};

void maze_build(struct maze *maze, const struct plan *plan);
// Call it whenever the cells have changed.
void maze_connect(struct maze *maze);

static inline int maze_cell(const struct maze *maze, struct spot tile)
{
    return maze->cells[tile.y][tile.x];
}

static inline bool maze_is_path(const struct maze *maze, struct spot tile)
{
    return tile.y >= 0 && tile.y < maze->rows && (maze_cell(maze, tile) & CELL_PATH);
}

static inline bool maze_leads(const struct maze *maze, struct spot tile, enum direction direction)
{
    return maze->exits[tile.y][tile.x] >> direction & 1;
}

static inline int maze_exit_count(const struct maze *maze, struct spot tile)
{
    static const uint8_t bits_set[] = {0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4};
    return bits_set[maze->exits[tile.y][tile.x]];
}

// The next tile in a direction. It wraps at the sides, as tunnels do.
static inline struct spot maze_beside(const struct maze *maze, struct spot tile,
                                      enum direction direction)
{
    struct spot step = step_of(direction);
    int x = tile.x + step.x;
    return (struct spot){x < 0 ? maze->columns - 1 : x == maze->columns ? 0 : x, tile.y + step.y};
}

// For visiting all tiles in reading order, from (0, 0) until y reaches the number of rows.
static inline struct spot maze_tile_after(const struct maze *maze, struct spot tile)
{
    return tile.x + 1 < maze->columns ? (struct spot){tile.x + 1, tile.y}
                                      : (struct spot){0, tile.y + 1};
}
