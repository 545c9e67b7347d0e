// The checks that a drawing must pass to be played on.
#pragma once

#include "drawing.h"

// Fills in the tiles and landmarks of a plan whose kind and size are set. Fails with row, column
// and cause.
bool maze_survey(struct plan *plan, struct drawing *drawing, struct error *error);
