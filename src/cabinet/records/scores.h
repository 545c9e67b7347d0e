// The score tables, and the names of their replays.
#pragma once

#include "document.h"

#include <flipcade/cabinet/records.h>

#define INITIALS_ALPHABET "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!.-"
#define NO_INITIALS "---"
#define NO_RANK (-1)

extern const struct document_type scores_document;

// Adds the table if need be. NULL if there is no room for another.
struct score_table *scores_edit(struct scores *scores, const char *name);

// Returns the row that the score takes, below any equal one, or NO_RANK. The last row may drop out.
int score_table_enter(struct score_table *table, struct score score);
// The row that holds the same game and player, whatever its initials; or NULL.
struct score *score_table_find(struct score_table *table, const struct score *score);
void score_table_remove(struct score_table *table, const struct score *row);
bool score_table_has_replay(const struct score_table *table, uint32_t replay);

// All that names a replay's file. An id of 0 is no replay.
struct replay_key {
    struct table_name table;
    uint32_t id;
};

bool scores_have_replay(const struct scores *scores, struct replay_key replay);
