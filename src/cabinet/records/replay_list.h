// The replays that the cabinet has kept for its scores. One is removed only when it is on this list
// and a table without it has been saved, so a replay that came from elsewhere is never touched.
#pragma once

#include "scores.h"

struct replay_list {
    // Room for those of two full sets of tables, as when one is merged with another.
    struct replay_key replays[2 * MAX_TABLES * TABLE_ROWS];
    int count;
};

void replay_list_add(struct replay_list *list, struct replay_key replay);
void replay_list_add_all(struct replay_list *list, const struct scores *scores);

// Removes the files of the replays that `saved` does not name. Returns 0 or an errno value.
int replay_list_sweep(struct replay_list *list, const struct scores *saved, struct store *store);
