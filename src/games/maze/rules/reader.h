// Reads maze files.
#pragma once

#include "plan.h"

// Both fail, with row, column and cause, unless every maze is safe to play.
bool maze_read(struct plan *plan, struct content_file file, struct error *error);
bool maze_read_all(struct plan_set *set, const struct game_content *content, struct error *error);
