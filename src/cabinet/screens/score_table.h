// The page of a board, which the attract cycle and the results share.
#pragma once

#include "cabinet/boards.h"
#include "screen.h"

// Draws the heading and the rows, over the sky. `highlights` has a bit for each rank to stress.
void describe_board(const struct view *view, const struct archive *archive,
                    const struct board *board, unsigned highlights);
