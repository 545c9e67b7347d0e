// The file calls of a store, on a folder of any file system. The worker is added by storage.c.
#pragma once

#include "disk.h"

#include <flipcade/base/store.h>

// While a file of this name exists, a restore may have replaced some of the files and not others.
// The store is then EBUSY.
#define STATE_IS_MIXED "restore.mixed"
#define RESTORE_IS_UNFINISHED "a restore is unfinished; run `flipcade restore` to finish it"

struct folder_store {
    struct store store;
    struct file_system *system;
    struct path path;
    bool is_read_only;
    int lock;          // The open folder, or -1 until it has been made and locked.
    uint64_t identity; // Of the folder that was locked.
};

void folder_store_init(struct folder_store *folder, struct file_system *system, const char *path,
                       bool is_read_only);
// Gives up the lock.
void folder_store_finish(struct folder_store *folder);
