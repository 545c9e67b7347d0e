// A plan is what one maze file says, packed small: a game keeps all of its plans, and builds the
// maze in play from one or two of them.
#pragma once

#include "grid.h"

#include <flipcade/rules.h>

enum plan_kind {
    PLAN_CLASSIC,
    PLAN_WING, // One side of the maze of Rush and Shoal. It is drawn as the left one.
    PLAN_POND, // The maze of Food Chain.
    PLAN_KINDS,
};

#define CLASSIC_COLUMNS 28
#define CLASSIC_ROWS 31
#define WING_COLUMNS 21
#define WING_ROWS 27
#define SPINE_COLUMNS 10 // Between the wings.
#define WINGED_COLUMNS (2 * WING_COLUMNS + SPINE_COLUMNS)
#define POND_COLUMNS 41
#define POND_ROWS 21
#define PLAN_CELLS (CLASSIC_COLUMNS * CLASSIC_ROWS) // The most of any kind.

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
    enum plan_kind kind;
    int32_t columns, rows;
    uint8_t cells[PLAN_CELLS]; // Row after row.
    // Each is the left one of two tiles. The doorstep lies above the door of the house. A pond has
    // no house: its doorstep is its middle tile, and its start is the top left one of four.
    struct spot doorstep, start, bonus;
    uint32_t colour; // 0xAARRGGBB.
    char name[MAZE_NAME_SIZE];
};

struct plan_set {
    int count;
    struct plan plans[MAX_CONTENT_FILES];
    uint64_t fingerprint; // A hash of the tiles and landmarks, but not of names or colours.
};
