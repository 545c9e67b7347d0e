// The letters of a maze file, on their way from the reader to the survey.
#pragma once

#include "maze.h"

struct drawing {
    char letters[MAZE_ROWS][MAZE_COLUMNS]; // In capitals.
    int lines[MAZE_ROWS];                  // Where in the file each row stands.
};

// The CELL_ bits that a letter stands for, or -1.
int maze_cell_of_letter(char letter);

// Fills in the tiles and landmarks of a zeroed maze, and checks that it can be played.
bool maze_survey(struct maze *maze, const struct drawing *drawing, struct error *error);

// Like fail(), with the tile's place in front.
bool maze_fault(const struct drawing *drawing, struct spot tile, const char *cause,
                struct error *error);
