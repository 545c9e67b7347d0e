// The checks that a drawing must pass to be played on.
#pragma once

#include "drawing.h"

// Fills in the tiles and landmarks of a plan whose size is set. Fails with row, column and cause.
bool maze_survey(struct plan *plan, const struct drawing *drawing, struct error *error);
