// The ledger's rows for all that the operator has taught the cabinet.
#pragma once

#include "ledger.h"

void bindings_write_rows(struct ledger *ledger, const struct bindings *bindings);
void bindings_read_rows(struct ledger *ledger, struct bindings *bindings);
