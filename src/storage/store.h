// The state folder: named files that survive a pulled plug, and a worker to use them from.
//
// Every file call waits for the disk. It returns 0 only when its work would outlast a power cut,
// and otherwise an errno value. So a frame never makes these calls: it hands a task to the worker.
#pragma once

#include "disk.h"

#define STORE_NAME_SIZE 64
// The topic of warnings about what was found in the state folder.
#define STORED_FILES "stored files"
// Added to the name of a file that cannot be used, which is kept for whoever wants to look.
#define KEPT_DAMAGED ".damaged"

struct store {
    struct file_system *system;
    struct path folder;
    bool is_read_only; // It takes no lock, and every write fails.
    bool is_in_memory; // The folder takes writes, and forgets them when the power goes.
    int lock;          // The open folder, or -1 until it has been made and locked.
    uint64_t identity; // Of the folder that was locked.

    // Hands a task to the worker, which must be idle. Until it is idle again, the calls below and
    // whatever the task uses belong to the worker. store_thread.h provides these three.
    void (*start_task)(struct store *store, void (*task)(void *context), void *context);
    bool (*is_busy)(struct store *store);
    void (*wait)(struct store *store);
};

void store_init(struct store *store, struct file_system *system, const char *folder,
                bool is_read_only);
// Makes and locks the folder if that is still to be done. 0 if it can be written.
int store_prepare(struct store *store);
void store_unlock(struct store *store);

struct path store_path(const struct store *store, const char *name);
// These three give ENOENT for a missing file, whatever else is missing above it. The others are as
// in disk.h.
int store_status(struct store *store, const char *name, struct file_status *status);
int store_read(struct store *store, const char *name, size_t limit, struct bytes *contents);
int store_read_part(struct store *store, const char *name, size_t offset, struct bytes *part);

// Gives the file new contents. A failure or a power cut leaves the old or the new, whole.
int store_replace(struct store *store, const char *name, struct bytes contents);
int store_write_tail(struct store *store, const char *name, size_t offset, struct bytes tail);
int store_rename(struct store *store, const char *from, const char *to);
// A file that is missing counts as removed.
int store_remove(struct store *store, const char *name);
