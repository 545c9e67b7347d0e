// The checks that a diagram must pass to be played on.
#pragma once

#include "diagram.h"

// Fills in the tiles and landmarks of a plan whose kind and size are set. Fails with row, column
// and cause.
bool maze_survey(struct plan *plan, struct diagram *diagram, struct error *error);
