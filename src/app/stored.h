// A cabinet's records, for a command that only looks on. The cabinet may be running.
#pragma once

#include "ledger/ledger_files.h"
#include "options.h"

struct stored {
    struct store store;
    struct ledger_files files;
    struct records records;
};

// Unless a state folder was named, points the options at the installed cabinet, if there is one.
// Fails if the user has records of their own too, so that either could be meant.
bool find_cabinet(struct options *options, struct error *error);

// Reads what can be read, and warns of the rest.
struct stored *stored_open(const struct options *options);
// The same for a command that reports the records, which fails if they are not all there.
struct stored *stored_open_whole(struct options *options, struct error *error);
// Accepts NULL.
void stored_close(struct stored *stored);
