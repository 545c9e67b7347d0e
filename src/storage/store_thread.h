// A store on the real disk, with a thread as its worker.
#pragma once

#include "store.h"

// Creates the folder and locks it. NULL only if another instance has the lock: a folder that cannot
// be made or written gives a store whose writes fail until it can be.
struct store *storage_open(const char *folder, bool is_read_only, struct error *error);

// Waits for the worker first. Accepts NULL.
void storage_close(struct store *store);

// From now on a task begins only when it is released or waited for. A write keeps a processor in
// the kernel for a while, and just before a flip that would hold the flip up.
void storage_pace_tasks(struct store *store);
void storage_release_task(struct store *store);
