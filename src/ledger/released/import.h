// Brings into the ledger the documents in which releases up to 2.1 kept a cabinet's records.
#pragma once

#include "documents.h"
#include "ledger/rows.h"

#define ALL_DOCUMENTS ((1U << DOCUMENT_COUNT) - 1)

struct import {
    document_reader *read;
    void *context;
    unsigned wanted; // A bit for each document.
    bool is_foreign; // The takings may be another cabinet's.

    unsigned taken;   // Those that were there, and are done with.
    unsigned left;    // Those that cannot be read now, or are from a release that we do not know.
    struct error gap; // Unless empty: why scores or takings are missing.
};

// Only reads, and warns of what is wrong. Scores are merged, takings are counted once however often
// they are imported, and for the rest a document wins over the ledger.
void import_released(struct ledger *ledger, struct import *import);

// Moves those documents to the folder "imported", but for any with a PIN in it, which is removed.
// Returns 0 or an errno value.
int put_away_released(struct store *store, unsigned documents);
