// Opens a store (base/store.h) in a folder on disk.
#pragma once

#include <flipcade/base/store.h>

// Creates the folder and locks it. NULL only if another instance has the lock: a folder that cannot
// be made or written gives a store whose writes fail until it can be.
struct store *storage_open(const char *folder, struct error *error);

// For looking on while a cabinet runs: takes no lock, and every write fails.
struct store *storage_open_read_only(const char *folder);

// The same for a command that reports what is stored. NULL if there is no such folder and it
// `must_exist`, as one that the user has typed must.
struct store *storage_open_to_report(const char *folder, bool must_exist, struct error *error);

// Waits for the worker first. Accepts NULL.
void storage_close(struct store *store);

// From now on a task begins only when it is released or waited for. A write keeps a processor in
// the kernel for a while, and just before a flip that would hold the flip up.
void storage_pace_tasks(struct store *store);
void storage_release_task(struct store *store);
