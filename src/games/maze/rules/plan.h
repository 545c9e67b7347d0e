// A plan is what one maze file says, packed small: a game keeps all of its plans, and builds the
// maze in play from one or two of them.
#pragma once

#include "grid.h"

#include <flipcade/games/rules.h>

#define CLASSIC_COLUMNS 28
#define CLASSIC_ROWS 31
#define PLAN_CELLS (CLASSIC_COLUMNS * CLASSIC_ROWS)

#define MAZE_NAME_LENGTH 12
#define MAZE_NAME_SIZE (4 * MAZE_NAME_LENGTH + 1)

// What a tile holds. Replays hash these values.
enum {
    CELL_PATH = 1 << 0, // Open to all. A cell that is neither path nor house is wall.
    CELL_DOT = 1 << 1,
    CELL_ENERGIZER = 1 << 2, // Comes with CELL_DOT.
    CELL_SLOW = 1 << 3,      // For chasers.
    CELL_NO_UP = 1 << 4,     // A hunting chaser may not go up from here.
    CELL_HOUSE = 1 << 5,
};

struct plan {
    int32_t columns, rows;
    uint8_t cells[PLAN_CELLS]; // Row after row.
    // Each is the left one of two tiles. The doorstep lies above the door of the house.
    struct spot doorstep, start, bonus;
    uint32_t colour; // 0xAARRGGBB.
    char name[MAZE_NAME_SIZE];
};

struct plan_set {
    int count;
    struct plan plans[MAX_CONTENT_FILES];
    uint64_t fingerprint; // A hash of the tiles and landmarks, but not of names or colours.
};
