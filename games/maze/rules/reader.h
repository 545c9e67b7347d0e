// Reads maze files.
#pragma once

#include "plan.h"

// Reads a file of any kind. Fails, with row, column and cause, unless it is safe to play on.
bool maze_read(struct plan *plan, struct content_file file, struct error *error);
// The same for a file that must be of one kind.
bool maze_read_kind(struct plan *plan, enum plan_kind kind, struct content_file file,
                    struct error *error);
bool maze_read_all(struct plan_set *set, enum plan_kind kind, const struct game_content *content,
                   struct error *error);
