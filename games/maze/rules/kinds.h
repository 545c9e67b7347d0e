// The parts of the survey that are only for wings or only for ponds.
#pragma once

#include "diagram.h"

// Adds the spine and a mirrored wing to the diagram of a wing, so that it can be checked as a maze.
bool maze_complete_wing(struct diagram *diagram, struct error *error);
// Call it once that maze is connected.
bool maze_check_wing_paths(const struct maze *maze, const struct diagram *diagram,
                           struct error *error);

bool maze_find_pond_landmarks(struct maze *maze, const struct diagram *diagram,
                              struct error *error);
