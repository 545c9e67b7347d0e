// A wing must fit beside any other wing, and have room for the longest trail. A pond must be the
// same for all four seats.
#include "kinds.h"

#include <string.h>

#define TUNNEL_ROW (WING_ROWS / 2)
#define LEAST_WING_PATH 120 // Tiles.

bool maze_complete_wing(struct diagram *diagram, struct error *error)
{
    for (int y = 0; y < WING_ROWS; y++) {
        char *row = diagram->letters[y];
        for (int x = 0; x < WING_COLUMNS; x++) {
            if (!strchr("#. ~", row[x])) {
                return maze_fault(diagram, (struct spot){x, y},
                                  "a wing has only # for a wall, and . or ~ for a path", error);
            }
            row[WINGED_COLUMNS - 1 - x] = row[x];
        }
        memcpy(&row[WING_COLUMNS], maze_spine[y], SPINE_COLUMNS);
        if ((row[0] != '#') != (y == TUNNEL_ROW)) {
            return maze_fault(diagram, (struct spot){0, y},
                              "the left wall of a wing is open in row 14, for the tunnel, and "
                              "nowhere else",
                              error);
        }
    }
    return true;
}

bool maze_check_wing_paths(const struct maze *maze, const struct diagram *diagram,
                           struct error *error)
{
    struct spot mouth = {0, TUNNEL_ROW};
    if (!maze_is_path(maze, mouth)) {
        return maze_fault(diagram, mouth, "no path leads to the tunnel", error);
    }
    int paths = 0;
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        paths += tile.x < WING_COLUMNS && maze_is_path(maze, tile);
    }
    return paths >= LEAST_WING_PATH ||
           fail(error, "the wing has %d tiles of path, and needs %d for its trails", paths,
                LEAST_WING_PATH);
}

bool maze_find_pond_landmarks(struct maze *maze, const struct diagram *diagram, struct error *error)
{
    int starts = 0;
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        char letter = diagram->letters[tile.y][tile.x];
        if (!strchr("#. ~S", letter)) {
            return maze_fault(diagram, tile, "a pond has only # . ~ S and spaces", error);
        }
        if (letter != diagram->letters[tile.y][POND_COLUMNS - 1 - tile.x] ||
            letter != diagram->letters[POND_ROWS - 1 - tile.y][tile.x]) {
            return maze_fault(diagram, tile,
                              "this tile differs from its mirror image; a pond is the same left "
                              "and right, and top and bottom",
                              error);
        }
        if (letter == 'S' && starts++ == 0) {
            maze->start = maze->bonus = tile;
        }
    }
    if (starts != MAX_PLAYERS || maze->start.x == POND_COLUMNS / 2 ||
        maze->start.y == POND_ROWS / 2) {
        return fail(error, "a pond needs four starts: put one S in each quarter");
    }
    maze->doorstep = (struct spot){POND_COLUMNS / 2, POND_ROWS / 2};
    return maze_cell(maze, maze->doorstep) == CELL_PATH ||
           maze_fault(diagram, maze->doorstep,
                      "the middle of a pond must be a space, for the big glimmer", error);
}
