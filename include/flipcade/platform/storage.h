// A store in a folder on disk, written by a thread of its own. A read sees every earlier write.
#pragma once

#include <flipcade/base/store.h>

// Creates the folder and locks it. NULL only if another instance has the lock: a folder that cannot
// be made or written gives a store with a problem.
struct store *storage_open(const char *folder, struct error *error);

// For looking on while a cabinet runs: takes no lock, and drops every write.
struct store *storage_open_read_only(const char *folder);

// Finishes the queue first. Accepts NULL.
void storage_close(struct store *store);
