// Stands in for the store's worker thread, and names files in the simulated state folder.
#include "memory_store.h"

#include <assert.h>

static void run_task(struct store *store)
{
    struct memory_store *memory = (struct memory_store *)store;
    if (memory->task && memory->jobs_left != 0) {
        memory->jobs_left -= memory->jobs_left > 0;
        memory->files.is_full = memory->disk_full;
        memory->task(memory->context);
        memory->jobs = memory->files.file_syncs;
    }
    memory->task = NULL;
}

static void start_task(struct store *store, void (*task)(void *context), void *context)
{
    struct memory_store *memory = (struct memory_store *)store;
    assert(!memory->task);
    memory->task = task;
    memory->context = context;
    memory->delay_left = memory->delay;
}

static bool is_busy(struct store *store)
{
    struct memory_store *memory = (struct memory_store *)store;
    if (memory->task && memory->delay_left-- == 0) {
        run_task(store);
    }
    return memory->task != NULL;
}

static void open_store(struct memory_store *memory)
{
    store_init(&memory->store, &memory->files.system, STATE_FOLDER, false);
    memory->store.start_task = start_task;
    memory->store.is_busy = is_busy;
    memory->store.wait = run_task;
}

void memory_store_init(struct memory_store *memory)
{
    *memory = (struct memory_store){.jobs_left = UNLIMITED};
    simulated_disk_init(&memory->files);
    open_store(memory);
}

void memory_store_finish(struct memory_store *memory)
{
    simulated_disk_finish(&memory->files);
}

void memory_store_empty(struct memory_store *memory)
{
    memory_store_finish(memory);
    memory_store_init(memory);
}

void memory_store_cut_power(struct memory_store *memory, struct random *random)
{
    simulated_disk_cut_power(&memory->files, random);
    open_store(memory);
}

struct bytes memory_store_get(struct memory_store *memory, const char *name)
{
    return simulated_disk_get(&memory->files, path_join(STATE_FOLDER, name).text);
}

void memory_store_put(struct memory_store *memory, const char *name, const void *data, size_t size)
{
    simulated_disk_put(&memory->files, path_join(STATE_FOLDER, name).text,
                       (struct bytes){(char *)data, size});
}

int memory_store_count(const struct memory_store *memory, const char *part)
{
    return simulated_disk_count(&memory->files, part);
}
