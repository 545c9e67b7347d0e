// Builds the maze in play from a plan, and works out how its paths connect.
#include "maze.h"

#include <string.h>

void maze_build(struct maze *maze, const struct plan *plan)
{
    *maze = (struct maze){.columns = plan->columns,
                          .rows = plan->rows,
                          .doorstep = plan->doorstep,
                          .start = plan->start,
                          .bonus = plan->bonus};
    for (int y = 0; y < plan->rows; y++) {
        memcpy(maze->cells[y], &plan->cells[y * plan->columns], plan->columns);
    }
    maze_connect(maze);
}

// A breadth-first search from the doorstep. A path that it does not reach is left with no exits.
void maze_connect(struct maze *maze)
{
    struct spot queue[MAX_ROWS * MAX_COLUMNS];
    int count = 0;
    memset(maze->exits, 0, sizeof maze->exits);
    memset(maze->steps_home, 0xff, sizeof maze->steps_home);
    maze->dots = 0;
    maze->steps_home[maze->doorstep.y][maze->doorstep.x] = 0;
    queue[count++] = maze->doorstep;
    for (int i = 0; i < count; i++) {
        struct spot tile = queue[i];
        maze->dots += (maze_cell(maze, tile) & CELL_DOT) != 0;
        for (enum direction way = UP; way < NO_DIRECTION; way++) {
            struct spot next = maze_beside(maze, tile, way);
            if (!maze_is_path(maze, next)) {
                continue;
            }
            maze->exits[tile.y][tile.x] |= 1 << way;
            if (maze->steps_home[next.y][next.x] == UNREACHABLE) {
                maze->steps_home[next.y][next.x] = maze->steps_home[tile.y][tile.x] + 1;
                queue[count++] = next;
            }
        }
    }
}
