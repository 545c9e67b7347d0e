// Turns a cabinet's records into rows of the ledger, and back.
#pragma once

#include "ledger.h"

void ledger_read(struct ledger *ledger, struct records *records);
void ledger_write(struct ledger *ledger, const struct records *records, unsigned parts);
void ledger_write_shift(struct ledger *ledger, int64_t cabinet, const struct shift *shift);
