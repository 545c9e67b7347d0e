#include "memory_store.h"

#include <flipcade/base/memory.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

// Files are mapped, not allocated, so that tests can hold the heap to account.
#define FILE_CAPACITY ((size_t)8 << 20)

static struct memory_store *memory_of(struct store *store)
{
    return (struct memory_store *)store;
}

static struct memory_file *find(struct memory_store *memory, const char *name)
{
    for (int i = 0; i < MAX_MEMORY_FILES; i++) {
        if (strcmp(memory->files[i].name, name) == 0) {
            return &memory->files[i];
        }
    }
    return NULL;
}

static void erase(struct memory_file *file)
{
    if (file && file->contents.data) {
        munmap(file->contents.data, FILE_CAPACITY);
        *file = (struct memory_file){0};
    }
}

static void extend(struct memory_store *memory, const char *name, const void *data, size_t size)
{
    struct memory_file *file = find(memory, name) ? find(memory, name) : find(memory, "");
    if (!file || file->contents.size + size >= FILE_CAPACITY) {
        abort();
    }
    if (!file->contents.data) {
        snprintf(file->name, sizeof file->name, "%s", name);
        file->contents.data = mmap(NULL, FILE_CAPACITY, PROT_READ | PROT_WRITE,
                                   MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    }
    memcpy(file->contents.data + file->contents.size, data, size);
    file->contents.size += size;
}

static void move(struct memory_store *memory, const char *from, const char *to)
{
    struct memory_file *file = find(memory, from);
    if (file) {
        erase(find(memory, to));
        snprintf(file->name, sizeof file->name, "%s", to);
    }
}

static bool reaches_disk(struct memory_store *memory, bool has_data)
{
    if (memory->queue_full || memory->jobs_left == 0) {
        return false;
    }
    memory->jobs++;
    memory->jobs_left -= memory->jobs_left > 0;
    if (has_data) {
        memory->failed = memory->disk_full;
    }
    return !(has_data && memory->disk_full);
}

static bool replace_file(struct store *store, const char *name, const void *data, size_t size)
{
    struct memory_store *memory = memory_of(store);
    if (reaches_disk(memory, true)) {
        char previous[STORE_NAME_SIZE];
        snprintf(previous, sizeof previous, "%s" STORE_PREVIOUS, name);
        move(memory, name, previous);
        extend(memory, name, data, size);
    }
    return !memory->queue_full;
}

static bool append_to_file(struct store *store, const char *name, const void *data, size_t size)
{
    if (reaches_disk(memory_of(store), true)) {
        extend(memory_of(store), name, data, size);
    }
    return !memory_of(store)->queue_full;
}

static bool rename_file(struct store *store, const char *from, const char *to)
{
    if (reaches_disk(memory_of(store), false)) {
        move(memory_of(store), from, to);
    }
    return !memory_of(store)->queue_full;
}

static bool remove_file(struct store *store, const char *name)
{
    if (reaches_disk(memory_of(store), false)) {
        erase(find(memory_of(store), name));
    }
    return !memory_of(store)->queue_full;
}

static enum store_reading read_file(struct store *store, const char *name, size_t limit,
                                    struct bytes *contents, struct error *error)
{
    struct bytes file = memory_store_get(memory_of(store), name);
    *contents = (struct bytes){0};
    if (!file.data) {
        return STORE_MISSING;
    }
    if (file.size > limit) {
        fail(error, "%s: larger than the limit", name);
        return STORE_UNREADABLE;
    }
    *contents = (struct bytes){memcpy(allocate(file.size + 1), file.data, file.size), file.size};
    return STORE_FOUND;
}

static const char *latest_problem(struct store *store)
{
    return memory_of(store)->failed ? "the disk is full" : NULL;
}

void memory_store_init(struct memory_store *memory)
{
    *memory = (struct memory_store){
        {read_file, replace_file, append_to_file, rename_file, remove_file, latest_problem},
        .jobs_left = UNLIMITED};
}

void memory_store_finish(struct memory_store *memory)
{
    for (int i = 0; i < MAX_MEMORY_FILES; i++) {
        erase(&memory->files[i]);
    }
}

struct bytes memory_store_get(struct memory_store *memory, const char *name)
{
    struct memory_file *file = find(memory, name);
    return file ? file->contents : (struct bytes){0};
}

void memory_store_put(struct memory_store *memory, const char *name, const void *data, size_t size)
{
    erase(find(memory, name));
    extend(memory, name, data, size);
}

int memory_store_count(const struct memory_store *memory, const char *part)
{
    int count = 0;
    for (int i = 0; i < MAX_MEMORY_FILES; i++) {
        count += memory->files[i].contents.data && strstr(memory->files[i].name, part);
    }
    return count;
}
