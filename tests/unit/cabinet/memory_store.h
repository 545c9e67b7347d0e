// A store in memory, with the faults of a real one.
#pragma once

#include <flipcade/base/store.h>

#define MAX_MEMORY_FILES 64
#define UNLIMITED (-1)

struct memory_store {
    struct store store;
    struct memory_file {
        char name[STORE_NAME_SIZE]; // Empty for a free place.
        struct bytes contents;
    } files[MAX_MEMORY_FILES];

    long jobs;       // Taken so far.
    long jobs_left;  // Before the power goes and jobs vanish; or UNLIMITED.
    bool disk_full;  // Jobs with data fail.
    bool queue_full; // Jobs are refused.
    bool failed;
};

void memory_store_init(struct memory_store *memory);
void memory_store_finish(struct memory_store *memory);

// The data is NULL if there is no such file, and may be changed in place.
struct bytes memory_store_get(struct memory_store *memory, const char *name);
void memory_store_put(struct memory_store *memory, const char *name, const void *data, size_t size);
// Counts the files whose names hold `part`.
int memory_store_count(const struct memory_store *memory, const char *part);
