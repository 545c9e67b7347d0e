// The product's own store on a simulated disk. It has no thread: a task runs when it is handed
// over, or some ticks later, so that tests are repeatable.
#pragma once

#include "../storage/simulated_disk.h"
#include "storage/store.h"

#define STATE_FOLDER "/state"

struct memory_store {
    struct store store;
    struct simulated_disk files;

    int delay;      // How many times the worker says that it is busy before it does a task.
    long jobs_left; // Tasks before the program dies and they are never done; or UNLIMITED.
    long jobs;      // Files that have been written.
    bool disk_full;

    void (*task)(void *context);
    void *context;
    int delay_left;
};

void memory_store_init(struct memory_store *memory);
void memory_store_finish(struct memory_store *memory);
// Deletes every file, and mends every fault.
void memory_store_empty(struct memory_store *memory);
// Call it once the cabinet is off. See simulated_disk_cut_power().
void memory_store_cut_power(struct memory_store *memory, struct random *random);

// The data is NULL if there is no such file, and may be changed in place.
struct bytes memory_store_get(struct memory_store *memory, const char *name);
void memory_store_put(struct memory_store *memory, const char *name, const void *data, size_t size);
// Counts the files whose names hold `part`.
int memory_store_count(const struct memory_store *memory, const char *part);
