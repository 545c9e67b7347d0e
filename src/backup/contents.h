// A backup in memory: read from its folder, or gathered from a cabinet and then written.
#pragma once

#include "ledger/ledger_files.h"
#include "transfer.h"

#define LEDGER_IN_BACKUP IN_STATE LEDGER_FILE
#define BOOKS_CSV "books.csv"
#define SCORES_CSV "scores.csv"
// The folder of a further cabinet's backup begins with this.
#define INNER_FOLDER "backup-of-"

struct backup {
    struct path folder;
    struct backup_list list; // With the data of each file.
    struct ledger *ledger;
    struct records records;
    bool is_anonymous; // Its records are from an earlier release, and do not say whose they are.
};

// Checks all of it. NULL if it is not whole.
struct backup *backup_read(const struct site *cabinet, const char *folder, int64_t own_identity);
// Accepts NULL.
void backup_destroy(struct backup *backup);
// Calls `visit` with the path of each backup inside the folder's own.
void backup_visit_inner(const struct site *cabinet, const char *folder, name_visitor *visit,
                        void *context);
bool backup_is_in(const struct site *cabinet, const char *folder);
// Whether it is an earlier state of the cabinet with that ledger and those records.
bool backup_is_earlier(const struct backup *backup, struct ledger *ledger,
                       const struct records *records);

// Adds a file of the cabinet to a list, if it is there. One that is too large is named, and left
// out.
bool backup_add_file(const struct site *cabinet, struct backup_list *list, const char *name);
// Adds the replays of those scores, but for any that `except` names too. That may be NULL.
bool backup_add_replays(const struct site *cabinet, struct backup_list *list, struct ledger *ledger,
                        const struct backup_list *except);
// Adds the ledger to the list, hides the PIN, and writes all of it.
bool backup_write(const struct site *cabinet, const char *folder, struct backup_list *list,
                  struct ledger *ledger);
