// A folder of named files that survives a pulled plug, and a worker thread to use it from.
// The cabinet decides what the bytes mean; platform/storage.h provides the folder.
//
// Every file call waits for the disk. It returns 0 only when its work would outlast a power cut,
// and otherwise an errno value. So a frame never makes these calls: it hands a task to the worker.
#pragma once

#include <flipcade/base/file.h>

#define STORE_NAME_SIZE 64
// Added to a name for the copy that `replace` displaced.
#define STORE_PREVIOUS ".previous"

enum store_reading { STORE_FOUND, STORE_MISSING, STORE_UNREADABLE };

struct store {
    // Makes and locks the folder if that is still to be done. 0 if it can be written.
    int (*prepare)(struct store *store);

    // Reads a whole file and puts a NUL after it. The caller frees `contents->data`.
    enum store_reading (*read)(struct store *store, const char *name, size_t limit,
                               struct bytes *contents, struct error *error);
    // Reads up to `part->size` bytes into `part->data`, and sets the size to what there was.
    // ENOENT if there is no such file. This and the calls below allocate nothing.
    int (*read_part)(struct store *store, const char *name, size_t offset, struct bytes *part);

    // Gives the file new contents. A failure or a power cut leaves the old or the new, whole. With
    // `keep_previous` the old get the suffix STORE_PREVIOUS, and may be left under that name alone.
    int (*replace)(struct store *store, const char *name, struct bytes contents,
                   bool keep_previous);
    // Keeps the first `offset` bytes of a file that exists, whatever happens, and makes `tail` the
    // rest of it.
    int (*write_tail)(struct store *store, const char *name, size_t offset, struct bytes tail);
    int (*rename)(struct store *store, const char *from, const char *to);
    // A file that is missing counts as removed.
    int (*remove)(struct store *store, const char *name);

    // Hands a task to the worker, which must be idle. Until it is idle again, the calls above and
    // whatever the task uses belong to the worker.
    void (*start_task)(struct store *store, void (*task)(void *context), void *context);
    bool (*is_busy)(struct store *store);
    void (*wait)(struct store *store);

    const char *folder; // For messages.
};
