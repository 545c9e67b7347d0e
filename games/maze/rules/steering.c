// How a chaser picks an exit. It looks only one tile ahead.
#include "steering.h"

#include <limits.h>

enum direction maze_steering_towards(const struct maze *maze, struct spot tile,
                                     enum direction heading, struct spot target, bool heeds_no_up)
{
    bool up_closed = heeds_no_up && (maze_cell(maze, tile) & CELL_NO_UP);
    enum direction best = NO_DIRECTION;
    int least = INT_MAX;
    for (enum direction way = up_closed ? LEFT : UP; way < NO_DIRECTION; way++) {
        struct spot step = step_of(way);
        int distance = squared_distance((struct spot){tile.x + step.x, tile.y + step.y}, target);
        if (way != opposite(heading) && maze_leads(maze, tile, way) && distance < least) {
            least = distance;
            best = way;
        }
    }
    return best;
}

enum direction maze_steering_frightened(const struct maze *maze, struct spot tile,
                                        enum direction heading, enum direction drawn)
{
    static const enum direction clockwise[] = {
        [UP] = RIGHT, [RIGHT] = DOWN, [DOWN] = LEFT, [LEFT] = UP};
    while (drawn == opposite(heading) || !maze_leads(maze, tile, drawn)) {
        drawn = clockwise[drawn];
    }
    return drawn;
}

enum direction maze_steering_home(const struct maze *maze, struct spot tile)
{
    enum direction best = NO_DIRECTION;
    int least = INT_MAX;
    for (enum direction way = UP; way < NO_DIRECTION; way++) {
        struct spot next = maze_beside(maze, tile, way);
        if (maze->steps_home[next.y][next.x] < least) {
            least = maze->steps_home[next.y][next.x];
            best = way;
        }
    }
    return best;
}
