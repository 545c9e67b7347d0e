// The ledger's rows for scores, contests and winners, and the replays that they name.
#pragma once

#include "records.h"
#include "sql.h"

// Call the first before the old rows are emptied. The second then knows which replays have been
// dropped, and which winners the operator has corrected.
void scores_note_rows(struct ledger *ledger);
void scores_write_rows(struct ledger *ledger, const struct records *records);
void scores_read_rows(struct ledger *ledger, struct records *records);

// Every contest that has had a winner and is no longer among the records, the oldest first. Its
// standings have that one row.
typedef void contest_visitor(void *context, const struct contest *contest);
void ledger_visit_past_contests(struct ledger *ledger, contest_visitor *visit, void *context);

// Queries for the `score_table` and `replay` of the replays that are to be kept.
#define SCORES_REPLAYS "SELECT score_table, replay FROM scores WHERE replay <> 0"
#define NAMED_REPLAYS SCORES_REPLAYS " UNION SELECT score_table, replay FROM winners"

// A replay's file is removed only when the ledger lists it as dropped and no score names it, so one
// that came from elsewhere is never touched. To write the scores lists those that have left them.
void ledger_drop_replay(struct ledger *ledger, struct replay_key replay);
// For a ledger that has been saved. Returns 0 or an errno value.
int ledger_remove_dropped_replays(struct ledger *ledger, struct store *store);
