// A table's rows, as `flipcade scores` and `flipcade contests` print them. `folder` is where the
// replays are, or NULL to name none.
#pragma once

#include "app/json.h"
#include "ledger/scores.h"

void print_score_rows(const struct score_table *table, const char *folder);
void add_score_rows(struct json_object *rows, const struct score_table *table, const char *folder);
