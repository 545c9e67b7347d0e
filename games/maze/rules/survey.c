// Finds a diagram's landmarks and proves what the rules rely on: nobody can leave the field, a
// chaser always has a way on, and every dot and the house can be reached.
//
// Every replay carries its mazes and is checked here again, so these checks must never get
// stricter. A new one belongs in the mode's check_content().
#include "survey.h"

#include "kinds.h"

#include <string.h>

#define HOUSE_COLUMNS 8
#define HOUSE_ROWS 5
#define DOOR_COLUMN 3
#define HEAD_START 5 // Tiles between the first chaser and the hero.

static const char house_plan[HOUSE_ROWS][HOUSE_COLUMNS + 1] = {
    "###--###", "#HHHHHH#", "#HHHHHH#", "#HHHHHH#", "########",
};

// A landmark is its letter twice, side by side. Leaves `left->x` at -1 if the letter is absent.
static bool find_pair(const struct maze *maze, const struct diagram *diagram, char letter,
                      const char *rule, struct spot *left, struct error *error)
{
    *left = (struct spot){-1, -1};
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        const char *row = diagram->letters[tile.y];
        if (row[tile.x] != letter) {
            continue;
        }
        if (left->x >= 0 || tile.x + 1 == maze->columns || row[tile.x + 1] != letter) {
            return maze_fault(diagram, tile, rule, error);
        }
        *left = tile;
        tile.x++;
    }
    return true;
}

static bool check_house(const struct maze *maze, const struct diagram *diagram, struct spot door,
                        struct error *error)
{
    struct spot corner = {door.x - DOOR_COLUMN, door.y};
    if (corner.x < 0 || corner.x + HOUSE_COLUMNS > maze->columns ||
        corner.y + HOUSE_ROWS > maze->rows) {
        return maze_fault(diagram, door, "the house has no room under this door", error);
    }
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        int x = tile.x - corner.x;
        int y = tile.y - corner.y;
        char letter = diagram->letters[tile.y][tile.x];
        bool within = x >= 0 && x < HOUSE_COLUMNS && y >= 0 && y < HOUSE_ROWS;
        if (within ? letter != house_plan[y][x] : letter == 'H') {
            return maze_fault(diagram, tile,
                              "the house is ###--### above three rows of #HHHHHH# and one of "
                              "########",
                              error);
        }
    }
    if (!maze_is_path(maze, maze->doorstep) ||
        !maze_is_path(maze, maze_beside(maze, maze->doorstep, RIGHT))) {
        return maze_fault(diagram, door, "the door needs a path above both its halves", error);
    }
    return true;
}

static bool find_landmarks(struct maze *maze, const struct diagram *diagram, struct error *error)
{
    struct spot door;
    if (!find_pair(maze, diagram, '-', "the door is one pair, --, side by side", &door, error) ||
        !find_pair(maze, diagram, 'S', "the start is one pair, SS, side by side", &maze->start,
                   error) ||
        !find_pair(maze, diagram, 'B', "the bonus place is one pair, BB, side by side",
                   &maze->bonus, error)) {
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
    maze->doorstep = maze_beside(maze, door, UP);
    return check_house(maze, diagram, door, error);
}

static bool check_edges(const struct maze *maze, const struct diagram *diagram, struct error *error)
{
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        if (!maze_is_path(maze, tile)) {
            continue;
        }
        if (tile.y == 0 || tile.y == maze->rows - 1) {
            return maze_fault(diagram, tile,
                              "a gap in the top or bottom wall; tunnels run from side to side",
                              error);
        }
        bool at_side = tile.x == 0 || tile.x == maze->columns - 1;
        if (at_side && !maze_is_path(maze, (struct spot){maze->columns - 1 - tile.x, tile.y})) {
            return maze_fault(diagram, tile,
                              "a tunnel with no other end; open the far side of this row", error);
        }
    }
    return true;
}

static bool is_reached(const struct maze *maze, struct spot tile)
{
    return maze->steps_home[tile.y][tile.x] != UNREACHABLE;
}

static bool check_reach(struct maze *maze, const struct diagram *diagram, struct error *error)
{
    if (!is_reached(maze, maze->start)) {
        return maze_fault(diagram, maze->start, "no path leads from the start to the house", error);
    }
    if (maze->steps_home[maze->start.y][maze->start.x] < HEAD_START) {
        return maze_fault(diagram, maze->start,
                          "the start is too near the door; leave five tiles of path", error);
    }
    if (!is_reached(maze, maze->bonus)) {
        return maze_fault(diagram, maze->bonus, "no path leads to the bonus place", error);
    }
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        if (maze_is_path(maze, tile) && !is_reached(maze, tile)) {
            if (maze_cell(maze, tile) & CELL_DOT) {
                return maze_fault(diagram, tile, "an unreachable dot: no path leads here", error);
            }
            maze->cells[tile.y][tile.x] = 0; // The hollow of a block counts as wall.
        }
    }
    return maze->dots > 0 || fail(error, "no dots: put at least one . on a path");
}

static bool check_dead_ends(const struct maze *maze, const struct diagram *diagram,
                            struct error *error)
{
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        if (!maze_is_path(maze, tile)) {
            continue;
        }
        int exits = maze_exit_count(maze, tile);
        if (exits < 2) {
            return maze_fault(diagram, tile,
                              "a dead end that would trap a chaser, as chasers never turn back",
                              error);
        }
        if ((maze_cell(maze, tile) & CELL_NO_UP) && exits - maze_leads(maze, tile, UP) < 2) {
            return maze_fault(diagram, tile,
                              "a dead end that would trap a chaser, which may not go up from here",
                              error);
        }
    }
    return true;
}

static void pack(struct plan *plan, const struct maze *maze)
{
    plan->doorstep = maze->doorstep;
    plan->start = maze->start;
    plan->bonus = maze->bonus;
    for (int y = 0; y < plan->rows; y++) {
        memcpy(&plan->cells[y * plan->columns], maze->cells[y], plan->columns);
    }
}

bool maze_survey(struct plan *plan, struct diagram *diagram, struct error *error)
{
    bool is_wing = plan->kind == PLAN_WING;
    if (is_wing && !maze_complete_wing(diagram, error)) {
        return false;
    }
    struct maze maze = {.columns = is_wing ? WINGED_COLUMNS : plan->columns, .rows = plan->rows};
    for (struct spot tile = {0, 0}; tile.y < maze.rows; tile = maze_tile_after(&maze, tile)) {
        maze.cells[tile.y][tile.x] = maze_cell_of_letter(diagram->letters[tile.y][tile.x]);
    }
    bool has_landmarks = plan->kind == PLAN_POND ? maze_find_pond_landmarks(&maze, diagram, error)
                                                 : find_landmarks(&maze, diagram, error);
    if (!has_landmarks || !check_edges(&maze, diagram, error)) {
        return false;
    }
    maze_connect(&maze);
    if (!check_reach(&maze, diagram, error) || !check_dead_ends(&maze, diagram, error) ||
        (is_wing && !maze_check_wing_paths(&maze, diagram, error))) {
        return false;
    }
    pack(plan, &maze);
    return true;
}
