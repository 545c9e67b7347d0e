// The maze itself: walls with what grows on them, the door of the house, and the glimmers.
#pragma once

#include "stage.h"

// The tiles from a first column and row up to, but not including, an end.
struct patch {
    int32_t left, top, right, bottom;
};

// Darkens the water behind some rows of the screen, so that whatever swims there stands out.
void maze_reef_describe_shade(struct scene *scene, const struct stage *stage, int first_row,
                              int end_row);
void maze_reef_describe_walls(struct scene *scene, const struct stage *stage, struct patch patch,
                              colour tint);

// `glimmers` has a bit for each column of each row. The small ones go into backdrops of their own,
// and the big ones into the foreground.
void maze_reef_describe_glimmers(struct scene *scene, const struct stage *stage,
                                 const uint64_t glimmers[MAX_ROWS], float scale);

// Lights up the walls of a patch, for a wave that runs over the maze.
void maze_reef_light(struct scene *scene, const struct stage *stage, struct patch patch);

// The piece that shows a wall: its shape times four, plus quarter turns. -1 if it is no wall.
int maze_reef_piece(const struct stage *stage, struct spot tile);

// Each piece that the stage's maze uses, once, and all that may grow on it.
void maze_reef_rehearse_walls(struct scene *scene, const struct stage *stage, colour tint);
// All the rest.
void maze_reef_rehearse(struct scene *scene, float glimmer_scale);
