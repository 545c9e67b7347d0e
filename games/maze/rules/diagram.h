// A diagram is the letters of a maze file, on their way from the reader to the survey.
#pragma once

#include "maze.h"

struct diagram {
    char letters[MAX_ROWS][MAX_COLUMNS]; // In capitals.
    int lines[MAX_ROWS];                 // Where in the file each row stands.
};

// The part of the maze of Rush and Shoal that never changes.
extern const char maze_spine[WING_ROWS][SPINE_COLUMNS + 1];

// The CELL_ bits that a letter stands for, or -1.
int maze_cell_of_letter(char letter);

// Like fail(), with the tile's place in front.
bool maze_fault(const struct diagram *diagram, struct spot tile, const char *cause,
                struct error *error);
