// The ledger: a cabinet's records as an SQLite database. It lives in memory, and files are copies.
//
// It is made of parts, each with a revision that rises when the part changes. To unite two ledgers
// is to take the later revision of every part. That one step saves, loads, mends a damaged copy and
// brings in a backup's takings, and to do it twice changes nothing.
#pragma once

#include "records.h"
#include "sql.h"

// `vfs` is as in struct file_system.
struct ledger *ledger_create(const char *vfs);
// Accepts NULL.
void ledger_destroy(struct ledger *ledger);
// For the identity of a cabinet, or the first shift of a run.
int64_t ledger_random_id(void);

// That of the cabinet whose ledger it is.
int64_t ledger_identity(struct ledger *ledger);

// Empties a part, for new rows. To seal it then notes their checksum, and raises its revision if
// they are not the same as before.
void ledger_empty_part(struct ledger *ledger, int64_t part);
void ledger_seal_part(struct ledger *ledger, int64_t part);

// These return 0 or an errno value. Of a copy that is taken, EBADMSG says that it is damaged and
// ENOTSUP that it is from a newer flipcade; the ledger is then as it was.
//
// Unites a file's ledger into this one. EXDEV if that is another cabinet's.
int ledger_take_file(struct ledger *ledger, const char *path);
int ledger_take_bytes(struct ledger *ledger, struct bytes file);
// Unites the parts that are later than that revision into a file, which has been taken before.
int ledger_save_file(struct ledger *ledger, const char *path, int64_t since);
// The whole ledger as a file. The caller frees the data.
struct bytes ledger_bytes(struct ledger *ledger);

// Takes the shifts and the winners of any cabinet's ledger. The other parts stay, but are left to
// be written anew with ledger_write(), which then gives them a revision later than either ledger
// had.
void ledger_take_shifts(struct ledger *ledger, struct ledger *other);
// Whether every shift of `other` is in the ledger, whole.
bool ledger_has_shifts_of(struct ledger *ledger, struct ledger *other);
// For undoing a restore, which is the only way in which takings ever leave a ledger.
void ledger_drop_foreign_shifts(struct ledger *ledger, int64_t cabinet);
