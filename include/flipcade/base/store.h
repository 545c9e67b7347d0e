// A folder of named files that survives a pulled plug. The cabinet decides what the bytes mean;
// the platform provides the disk, and tests provide memory.
#pragma once

#include <flipcade/base/file.h>

#define STORE_NAME_SIZE 64
// Added to a name for the copy that `replace` displaced.
#define STORE_PREVIOUS ".previous"

enum store_reading { STORE_FOUND, STORE_MISSING, STORE_UNREADABLE };

struct store {
    // Waits for the disk, so it is for start-up. The caller frees `contents->data`.
    enum store_reading (*read)(struct store *store, const char *name, size_t limit,
                               struct bytes *contents, struct error *error);

    // These copy their arguments into a queue and return at once, without allocating. Jobs reach
    // the disk in order, each synced before the next. False means that the queue had no room.
    bool (*replace)(struct store *store, const char *name, const void *data, size_t size);
    bool (*append)(struct store *store, const char *name, const void *data, size_t size);
    bool (*rename)(struct store *store, const char *from, const char *to);
    bool (*remove)(struct store *store, const char *name);

    // Why the latest write failed, in a few words for the service menu; NULL if it did not.
    const char *(*problem)(struct store *store);
};
