// Finds a drawing's landmarks and proves what the rules rely on: nobody can leave the field, a
// chaser always has a way on, and every dot and the house can be reached.
#include "drawing.h"

#include <string.h>

#define HOUSE_COLUMNS 8
#define HOUSE_ROWS 5
#define DOOR_COLUMN 3
#define HEAD_START 5 // Tiles between the first chaser and the hero.

static const char house_plan[HOUSE_ROWS][HOUSE_COLUMNS + 1] = {
    "###--###", "#HHHHHH#", "#HHHHHH#", "#HHHHHH#", "########",
};

int maze_cell_of_letter(char letter)
{
    switch (letter) {
    case '#':
        return 0;
    case ' ':
    case 'S':
    case 'B':
        return CELL_PATH;
    case '.':
        return CELL_PATH | CELL_DOT;
    case 'O':
        return CELL_PATH | CELL_DOT | CELL_ENERGIZER;
    case '~':
        return CELL_PATH | CELL_SLOW;
    case '^':
        return CELL_PATH | CELL_NO_UP;
    case ':':
        return CELL_PATH | CELL_NO_UP | CELL_DOT;
    case '-':
    case 'H':
        return CELL_HOUSE;
    default:
        return -1;
    }
}

bool maze_fault(const struct drawing *drawing, struct spot tile, const char *cause,
                struct error *error)
{
    return fail(error, "row %d, column %d (line %d): %s", tile.y + 1, tile.x + 1,
                drawing->lines[tile.y], cause);
}

// For visiting all tiles in reading order.
static struct spot tile_after(struct spot tile)
{
    return tile.x + 1 < MAZE_COLUMNS ? (struct spot){tile.x + 1, tile.y}
                                     : (struct spot){0, tile.y + 1};
}

static bool is_path(const struct maze *maze, struct spot tile)
{
    return tile.y >= 0 && tile.y < MAZE_ROWS && (maze_cell(maze, tile) & CELL_PATH);
}

// A landmark is its letter twice, side by side. Leaves `left->x` at -1 if the letter is absent.
static bool find_pair(const struct drawing *drawing, char letter, const char *rule,
                      struct spot *left, struct error *error)
{
    *left = (struct spot){-1, -1};
    for (struct spot tile = {0, 0}; tile.y < MAZE_ROWS; tile = tile_after(tile)) {
        const char *row = drawing->letters[tile.y];
        if (row[tile.x] != letter) {
            continue;
        }
        if (left->x >= 0 || tile.x + 1 == MAZE_COLUMNS || row[tile.x + 1] != letter) {
            return maze_fault(drawing, tile, rule, error);
        }
        *left = tile;
        tile.x++;
    }
    return true;
}

static bool check_house(const struct maze *maze, const struct drawing *drawing, struct spot door,
                        struct error *error)
{
    struct spot corner = {door.x - DOOR_COLUMN, door.y};
    if (corner.x < 0 || corner.x + HOUSE_COLUMNS > MAZE_COLUMNS ||
        corner.y + HOUSE_ROWS > MAZE_ROWS) {
        return maze_fault(drawing, door, "the house has no room under this door", error);
    }
    for (struct spot tile = {0, 0}; tile.y < MAZE_ROWS; tile = tile_after(tile)) {
        int x = tile.x - corner.x;
        int y = tile.y - corner.y;
        char letter = drawing->letters[tile.y][tile.x];
        bool within = x >= 0 && x < HOUSE_COLUMNS && y >= 0 && y < HOUSE_ROWS;
        if (within ? letter != house_plan[y][x] : letter == 'H') {
            return maze_fault(drawing, tile,
                              "the house is ###--### above three rows of #HHHHHH# and one of "
                              "########",
                              error);
        }
    }
    if (!is_path(maze, maze->doorstep) || !is_path(maze, tile_beside(maze->doorstep, RIGHT))) {
        return maze_fault(drawing, door, "the door needs a path above both its halves", error);
    }
    return true;
}

static bool find_landmarks(struct maze *maze, const struct drawing *drawing, struct error *error)
{
    struct spot door;
    if (!find_pair(drawing, '-', "the door is one pair, --, side by side", &door, error) ||
        !find_pair(drawing, 'S', "the start is one pair, SS, side by side", &maze->start, error) ||
        !find_pair(drawing, 'B', "the bonus place is one pair, BB, side by side", &maze->bonus,
                   error)) {
        return false;
    }
    if (door.x < 0) {
        return fail(error, "no house: draw ###--### above three rows of #HHHHHH# and one of "
                           "########");
    }
    if (maze->start.x < 0) {
        return fail(error, "no start: mark two tiles of a path with SS");
    }
    if (maze->bonus.x < 0) {
        maze->bonus = maze->start;
    }
    maze->doorstep = tile_beside(door, UP);
    return check_house(maze, drawing, door, error);
}

static bool check_edges(const struct maze *maze, const struct drawing *drawing, struct error *error)
{
    for (struct spot tile = {0, 0}; tile.y < MAZE_ROWS; tile = tile_after(tile)) {
        if (!is_path(maze, tile)) {
            continue;
        }
        if (tile.y == 0 || tile.y == MAZE_ROWS - 1) {
            return maze_fault(drawing, tile,
                              "a gap in the top or bottom wall; tunnels run from side to side",
                              error);
        }
        bool at_side = tile.x == 0 || tile.x == MAZE_COLUMNS - 1;
        if (at_side && !is_path(maze, (struct spot){MAZE_COLUMNS - 1 - tile.x, tile.y})) {
            return maze_fault(drawing, tile,
                              "a tunnel with no other end; open the far side of this row", error);
        }
    }
    return true;
}

// Floods the paths from `origin`, noting their exits on the way.
static void measure_steps(struct maze *maze, struct spot origin)
{
    struct spot queue[MAZE_ROWS * MAZE_COLUMNS];
    int count = 0;
    memset(maze->steps_home, 0xff, sizeof maze->steps_home);
    maze->steps_home[origin.y][origin.x] = 0;
    queue[count++] = origin;
    for (int i = 0; i < count; i++) {
        struct spot tile = queue[i];
        for (enum direction way = UP; way < NO_DIRECTION; way++) {
            struct spot next = tile_beside(tile, way);
            if (!is_path(maze, next)) {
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

static bool is_reached(const struct maze *maze, struct spot tile)
{
    return maze->steps_home[tile.y][tile.x] != UNREACHABLE;
}

static bool check_reach(struct maze *maze, const struct drawing *drawing, struct error *error)
{
    if (!is_reached(maze, maze->start)) {
        return maze_fault(drawing, maze->start, "no path leads from the start to the house", error);
    }
    if (maze->steps_home[maze->start.y][maze->start.x] < HEAD_START) {
        return maze_fault(drawing, maze->start,
                          "the start is too near the door; leave five tiles of path", error);
    }
    if (!is_reached(maze, maze->bonus)) {
        return maze_fault(drawing, maze->bonus, "no path leads to the bonus place", error);
    }
    for (struct spot tile = {0, 0}; tile.y < MAZE_ROWS; tile = tile_after(tile)) {
        bool has_dot = maze_cell(maze, tile) & CELL_DOT;
        maze->dots += has_dot;
        if (is_path(maze, tile) && !is_reached(maze, tile)) {
            if (has_dot) {
                return maze_fault(drawing, tile, "an unreachable dot: no path leads here", error);
            }
            maze->cells[tile.y][tile.x] = 0; // The hollow of a block counts as wall.
        }
    }
    return maze->dots > 0 || fail(error, "no dots: put at least one . on a path");
}

static bool check_dead_ends(const struct maze *maze, const struct drawing *drawing,
                            struct error *error)
{
    for (struct spot tile = {0, 0}; tile.y < MAZE_ROWS; tile = tile_after(tile)) {
        if (!is_path(maze, tile)) {
            continue;
        }
        int exits = __builtin_popcount(maze->exits[tile.y][tile.x]);
        if (exits < 2) {
            return maze_fault(drawing, tile,
                              "a dead end that would trap a chaser, as chasers never turn back",
                              error);
        }
        if ((maze_cell(maze, tile) & CELL_NO_UP) && exits - maze_leads(maze, tile, UP) < 2) {
            return maze_fault(drawing, tile,
                              "a dead end that would trap a chaser, which may not go up from here",
                              error);
        }
    }
    return true;
}

bool maze_survey(struct maze *maze, const struct drawing *drawing, struct error *error)
{
    for (struct spot tile = {0, 0}; tile.y < MAZE_ROWS; tile = tile_after(tile)) {
        maze->cells[tile.y][tile.x] = maze_cell_of_letter(drawing->letters[tile.y][tile.x]);
    }
    if (!find_landmarks(maze, drawing, error) || !check_edges(maze, drawing, error)) {
        return false;
    }
    measure_steps(maze, maze->doorstep);
    return check_reach(maze, drawing, error) && check_dead_ends(maze, drawing, error);
}
