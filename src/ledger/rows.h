// Turns a cabinet's records into rows of the ledger, and back.
#pragma once

#include "ledger.h"

void ledger_read(struct ledger *ledger, struct records *records);
void ledger_write(struct ledger *ledger, const struct records *records, unsigned parts);
void ledger_write_shift(struct ledger *ledger, int64_t cabinet, const struct shift *shift);

// A replay's file is removed only when the ledger lists it as dropped and no score names it, so one
// that came from elsewhere is never touched. To write the scores lists those that have left them.
void ledger_drop_replay(struct ledger *ledger, struct replay_key replay);
// For a ledger that has been saved. Returns 0 or an errno value.
int ledger_remove_dropped_replays(struct ledger *ledger, struct store *store);
