// Keeps the ledger in the state folder, as two files: the main one, and a spare that may be a
// minute behind. Either can stand in for the other, and neither is ever written over unread.
#pragma once

#include "rows.h"

#define LEDGER_FILE "ledger.db"
#define SPARE_FILE "ledger-spare.db"

struct ledger_files {
    struct ledger *ledger;
    struct store *store;
    bool is_new; // The folder held no records of any release.
    // Unless empty: why a command that reports the records would be leaving something out.
    struct error gap;
    // The documents of earlier releases, a bit for each: those to be put away once the ledger is
    // saved, and those that could not be read yet.
    unsigned imported, waiting;

    struct ledger_file {
        const char *name;
        int cause;      // Why it is not in use, as ledger_take_file() gives it; or ENOENT; or 0.
        uint64_t stamp; // Of the file as it was last read or written.
        int64_t saved;  // It has the ledger's parts up to this revision.
    } spare, main;
};

// Reads both files, and any documents of an earlier release. Writes nothing, and warns of what is
// wrong. If records were stored and none can be read, the PIN and the prices count as lost.
void ledger_files_open(struct ledger_files *files, struct store *store);
void ledger_files_close(struct ledger_files *files);

// Takes in a file that has changed, or can now be read. Returns whether the ledger has changed.
bool ledger_files_look(struct ledger_files *files);
// Call it straight after a look. Returns 0 if either file holds all of the ledger, and otherwise an
// errno value. `with_spare` brings the spare up to date even if the main file is.
int ledger_files_save(struct ledger_files *files, bool with_spare);
