// Draws any maze from a sheet of fifteen wall shapes, each tile by its eight neighbours.
#pragma once

#include "../rules/maze.h"

#include <flipcade/gfx/scene.h>

struct wall_plan {
    // Shape times four, plus quarter turns; NO_WALL where there is none.
    uint8_t pieces[CLASSIC_ROWS][CLASSIC_COLUMNS];
};

#define NO_WALL UINT8_MAX

void maze_walls_plan(struct wall_plan *plan, const struct plan *maze);
// In field pixels.
void maze_walls_describe_row(struct scene *scene, const struct wall_plan *plan, int row,
                             colour tint);
// Each piece that the plan uses, once.
void maze_walls_rehearse(struct scene *scene, const struct wall_plan *plan, colour tint);
