// The simulated disk: a table of nodes (files and folders), and two tables of names for them.
#include "simulated_disk.h"

#include <assert.h>
#include <errno.h>
#include <flipcade/base/hash.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

#define MAX_NODES 512
#define MAX_CHANGES 2048
#define PATH_SIZE 128
#define FILE_CAPACITY ((size_t)8 << 20)
// Reads and writes do no more than this at a time, so that callers must loop.
#define PIECE_SIZE 4096
#define NO_NODE (-1)

struct node {
    bool is_used, is_folder, is_locked, refuses_reads, refuses_writes;
    int open_count;
    struct bytes seen, synced;
    size_t first_unsynced; // The two agree up to here.
};

struct name {
    char path[PATH_SIZE];
    int node;
};

struct names {
    struct name items[MAX_NODES];
    int count;
};

// Takes one name away and gives another, in one step. Either may be empty.
struct change {
    char from[PATH_SIZE];
    struct name to;
};

struct disk_contents {
    struct node nodes[MAX_NODES];
    struct names seen, synced;
    struct change changes[MAX_CHANGES]; // Lead from the synced names to those seen.
    int change_count;
    struct {
        bool is_open, holds_lock;
        int node;
        char path[PATH_SIZE];
    } files[16];
};

// Mapped and not allocated, so that tests can hold the product to account for the heap.
static void *map(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    assert(memory != MAP_FAILED);
    return memory;
}

static struct name name_of(const char *path, int node)
{
    struct name name = {.node = node};
    size_t length = strlen(path);
    assert(length < PATH_SIZE);
    length -= length > 2 && strcmp(path + length - 2, "/.") == 0 ? 2 : 0;
    memcpy(name.path, path, length);
    return name;
}

static struct name parent_of(const char *path)
{
    struct name parent = name_of(path, NO_NODE);
    char *slash = strrchr(parent.path, '/');
    assert(slash);
    slash[slash == parent.path] = '\0';
    return parent;
}

static bool is_in(const char *path, const char *folder)
{
    return path[0] != '\0' && strcmp(path, "/") != 0 && strcmp(parent_of(path).path, folder) == 0;
}

static bool is_under(const char *path, const char *folder)
{
    return strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
}

static int find(const struct names *names, const char *path)
{
    struct name wanted = name_of(path, NO_NODE);
    for (int i = 0; i < names->count; i++) {
        if (strcmp(names->items[i].path, wanted.path) == 0) {
            return names->items[i].node;
        }
    }
    return NO_NODE;
}

static void apply(struct names *names, const struct change *change)
{
    for (int i = names->count - 1; i >= 0; i--) {
        const char *path = names->items[i].path;
        if (strcmp(path, change->from) == 0 || strcmp(path, change->to.path) == 0) {
            names->items[i] = names->items[--names->count];
        }
    }
    if (change->to.path[0] != '\0') {
        assert(names->count < MAX_NODES);
        names->items[names->count++] = change->to;
    }
}

static void change_names(struct disk_contents *contents, const char *from, const char *to, int node)
{
    assert(contents->change_count < MAX_CHANGES);
    struct change *change = &contents->changes[contents->change_count++];
    snprintf(change->from, sizeof change->from, "%s", from);
    change->to = name_of(to, node);
    apply(&contents->seen, change);
}

// Changes reach the disk in order, as with a journal.
static void commit_changes(struct disk_contents *contents, int count)
{
    for (int i = 0; i < count; i++) {
        apply(&contents->synced, &contents->changes[i]);
    }
    contents->change_count -= count;
    memmove(contents->changes, contents->changes + count,
            contents->change_count * sizeof *contents->changes);
}

static void free_nameless_nodes(struct disk_contents *contents)
{
    for (int i = 0; i < MAX_NODES; i++) {
        contents->nodes[i].is_used = contents->nodes[i].open_count > 0;
    }
    for (int i = 0; i < contents->synced.count; i++) {
        contents->nodes[contents->synced.items[i].node].is_used = true;
    }
    for (int i = 0; i < contents->change_count; i++) {
        if (contents->changes[i].to.node != NO_NODE) {
            contents->nodes[contents->changes[i].to.node].is_used = true;
        }
    }
}

static int add_node(struct disk_contents *contents, const char *path, bool is_folder)
{
    free_nameless_nodes(contents);
    int index = 0;
    while (contents->nodes[index].is_used) {
        index++;
        assert(index < MAX_NODES);
    }
    struct node *node = &contents->nodes[index];
    char *memory = node->seen.data ? node->seen.data : map(2 * FILE_CAPACITY);
    *node = (struct node){.is_used = true,
                          .is_folder = is_folder,
                          .seen.data = memory,
                          .synced.data = memory + FILE_CAPACITY};
    change_names(contents, "", path, index);
    return index;
}

static void resize(struct node *node, size_t size)
{
    assert(size < FILE_CAPACITY);
    if (size > node->seen.size) {
        memset(node->seen.data + node->seen.size, 0, size - node->seen.size);
    }
    node->seen.size = size;
    node->first_unsynced = size < node->first_unsynced ? size : node->first_unsynced;
}

static void sync_node(struct node *node)
{
    memcpy(node->synced.data + node->first_unsynced, node->seen.data + node->first_unsynced,
           node->seen.size - node->first_unsynced);
    node->synced.size = node->first_unsynced = node->seen.size;
}

// The system calls

static struct simulated_disk *disk_of(struct file_system *system)
{
    return (struct simulated_disk *)system;
}

static bool call_fails(struct file_system *system)
{
    struct simulated_disk *disk = disk_of(system);
    disk->calls++;
    return disk->failing_call > 0 && (disk->keeps_failing ? disk->calls >= disk->failing_call
                                                          : disk->calls == disk->failing_call);
}

static struct node *node_at(const struct simulated_disk *disk, const char *path)
{
    int node = find(&disk->contents->seen, path);
    return node == NO_NODE ? NULL : &disk->contents->nodes[node];
}

static struct node *node_of_file(struct file_system *system, int file)
{
    struct disk_contents *contents = disk_of(system)->contents;
    return &contents->nodes[contents->files[file].node];
}

static int why_missing(struct simulated_disk *disk, const char *path)
{
    struct name above = parent_of(path);
    while (!node_at(disk, above.path)) {
        above = parent_of(above.path);
    }
    return node_at(disk, above.path)->is_folder ? ENOENT : ENOTDIR;
}

static int check_change(struct simulated_disk *disk, const struct node *node)
{
    return disk->is_read_only ? EROFS : node->refuses_writes ? EACCES : 0;
}

static int check_naming(struct simulated_disk *disk, const char *path)
{
    const struct node *folder = node_at(disk, parent_of(path).path);
    return folder && folder->is_folder ? check_change(disk, folder) : why_missing(disk, path);
}

static int check_opening(struct simulated_disk *disk, const char *path, enum open_mode mode)
{
    const struct node *node = node_at(disk, path);
    if (mode == OPEN_NEW) {
        return node ? EEXIST : check_naming(disk, path);
    }
    if (!node) {
        return why_missing(disk, path);
    }
    return mode == OPEN_TO_CHANGE ? check_change(disk, node) : node->refuses_reads ? EACCES : 0;
}

static int simulate_open(struct file_system *system, const char *path, enum open_mode mode,
                         int *file)
{
    struct disk_contents *contents = disk_of(system)->contents;
    int cause = call_fails(system) ? EIO : check_opening(disk_of(system), path, mode);
    if (cause != 0) {
        return cause;
    }
    for (*file = 0; contents->files[*file].is_open; ++*file) {
        assert(*file + 1 < (int)(sizeof contents->files / sizeof *contents->files));
    }
    int node = mode == OPEN_NEW ? add_node(contents, path, false) : find(&contents->seen, path);
    contents->nodes[node].open_count++;
    contents->files[*file].is_open = true;
    contents->files[*file].node = node;
    memcpy(contents->files[*file].path, name_of(path, node).path, PATH_SIZE);
    return 0;
}

static void simulate_close(struct file_system *system, int file)
{
    struct disk_contents *contents = disk_of(system)->contents;
    assert(contents->files[file].is_open);
    struct node *node = node_of_file(system, file);
    node->open_count--;
    node->is_locked &= !contents->files[file].holds_lock;
    contents->files[file].is_open = contents->files[file].holds_lock = false;
}

static size_t least(size_t a, size_t b)
{
    return a < b ? a : b;
}

static int simulate_read(struct file_system *system, int file, size_t offset, struct bytes *bytes)
{
    const struct node *node = node_of_file(system, file);
    int cause = call_fails(system) ? EIO : node->is_folder ? EISDIR : 0;
    size_t left = cause == 0 && offset < node->seen.size ? node->seen.size - offset : 0;
    bytes->size = least(least(bytes->size, left), PIECE_SIZE);
    memcpy(bytes->data, node->seen.data + offset, bytes->size);
    return cause;
}

static int simulate_write(struct file_system *system, int file, size_t offset, struct bytes *bytes)
{
    struct simulated_disk *disk = disk_of(system);
    size_t limit = disk->size_limit > 0 ? disk->size_limit : FILE_CAPACITY - 1;
    int cause = call_fails(system) ? EIO : disk->is_full ? ENOSPC : offset >= limit ? EFBIG : 0;
    if (cause != 0) {
        bytes->size = 0;
        return cause;
    }
    struct node *node = node_of_file(system, file);
    bytes->size = least(least(bytes->size, limit - offset), PIECE_SIZE);
    if (offset + bytes->size > node->seen.size) {
        resize(node, offset + bytes->size);
    }
    memcpy(node->seen.data + offset, bytes->data, bytes->size);
    node->first_unsynced = least(node->first_unsynced, offset);
    return 0;
}

static int simulate_truncate(struct file_system *system, int file, size_t size)
{
    if (call_fails(system)) {
        return EIO;
    }
    resize(node_of_file(system, file), size);
    return 0;
}

static int simulate_sync(struct file_system *system, int file)
{
    struct disk_contents *contents = disk_of(system)->contents;
    if (call_fails(system)) {
        return EIO;
    }
    if (!node_of_file(system, file)->is_folder) {
        sync_node(node_of_file(system, file));
        disk_of(system)->file_syncs++;
        return 0;
    }
    const char *folder = contents->files[file].path;
    int count = contents->change_count;
    while (count > 0 && !is_in(contents->changes[count - 1].from, folder) &&
           !is_in(contents->changes[count - 1].to.path, folder)) {
        count--;
    }
    commit_changes(contents, count);
    return 0;
}

static int simulate_lock(struct file_system *system, int file)
{
    struct node *node = node_of_file(system, file);
    int cause = call_fails(system) ? EIO : node->is_locked ? EWOULDBLOCK : 0;
    if (cause == 0) {
        node->is_locked = disk_of(system)->contents->files[file].holds_lock = true;
    }
    return cause;
}

static int simulate_status(struct file_system *system, const char *path, struct file_status *status)
{
    const struct node *node = node_at(disk_of(system), path);
    if (call_fails(system)) {
        return EIO;
    }
    if (!node) {
        return why_missing(disk_of(system), path);
    }
    *status = (struct file_status){.is_file = !node->is_folder, .identity = (uintptr_t)node};
    return !node->is_folder && strcmp(name_of(path, NO_NODE).path, path) != 0 ? ENOTDIR : 0;
}

static int simulate_check_writable(struct file_system *system, const char *path)
{
    return call_fails(system) ? EIO : check_opening(disk_of(system), path, OPEN_TO_CHANGE);
}

static int simulate_make_folder(struct file_system *system, const char *path)
{
    int cause = call_fails(system) ? EIO : check_opening(disk_of(system), path, OPEN_NEW);
    if (cause == 0) {
        add_node(disk_of(system)->contents, path, true);
    }
    return cause;
}

static int simulate_rename(struct file_system *system, const char *from, const char *to)
{
    struct simulated_disk *disk = disk_of(system);
    int node = find(&disk->contents->seen, from);
    int cause = call_fails(system) ? EIO : node == NO_NODE ? ENOENT : check_naming(disk, to);
    if (cause == 0) {
        assert(!disk->contents->nodes[node].is_folder);
        change_names(disk->contents, from, to, node);
    }
    return cause;
}

static int simulate_remove(struct file_system *system, const char *path)
{
    struct simulated_disk *disk = disk_of(system);
    int cause = call_fails(system) ? EIO : !node_at(disk, path) ? ENOENT : check_naming(disk, path);
    for (int i = 0; cause == 0 && i < disk->contents->seen.count; i++) {
        cause = is_under(disk->contents->seen.items[i].path, path) ? ENOTEMPTY : 0;
    }
    if (cause == 0) {
        change_names(disk->contents, path, "", NO_NODE);
    }
    return cause;
}

static int compare_names(const void *a, const void *b)
{
    return strcmp(((const struct name *)a)->path, ((const struct name *)b)->path);
}

static int simulate_list(struct file_system *system, const char *folder, name_visitor *visit,
                         void *context)
{
    struct simulated_disk *disk = disk_of(system);
    int cause = call_fails(system) ? EIO : check_opening(disk, folder, OPEN_TO_READ);
    if (cause != 0 || !node_at(disk, folder)->is_folder) {
        return cause != 0 ? cause : ENOTDIR;
    }
    struct names names = disk->contents->seen;
    qsort(names.items, names.count, sizeof *names.items, compare_names);
    for (int i = 0; i < names.count; i++) {
        if (is_in(names.items[i].path, folder)) {
            visit(context, strrchr(names.items[i].path, '/') + 1);
        }
    }
    return 0;
}

// What tests do to it

void simulated_disk_init(struct simulated_disk *disk)
{
    *disk = (struct simulated_disk){{simulate_open, simulate_close, simulate_read, simulate_write,
                                     simulate_truncate, simulate_sync, simulate_lock,
                                     simulate_status, simulate_check_writable, simulate_make_folder,
                                     simulate_rename, simulate_remove, simulate_list},
                                    .contents = map(sizeof *disk->contents)};
    add_node(disk->contents, "/", true);
    commit_changes(disk->contents, 1);
}

void simulated_disk_finish(struct simulated_disk *disk)
{
    for (int i = 0; i < MAX_NODES && disk->contents->nodes[i].seen.data; i++) {
        munmap(disk->contents->nodes[i].seen.data, 2 * FILE_CAPACITY);
    }
    munmap(disk->contents, sizeof *disk->contents);
}

void simulated_disk_cut_power(struct simulated_disk *disk, struct random *random)
{
    struct disk_contents *contents = disk->contents;
    commit_changes(contents, random ? random_between(random, 0, contents->change_count) : 0);
    contents->change_count = 0;
    contents->seen = contents->synced;
    memset(contents->files, 0, sizeof contents->files);
    for (struct node *node = contents->nodes; node->seen.data; node++) {
        size_t agreed = node->first_unsynced;
        if (random && random_one_in(random, 3)) {
            resize(node, random_between(random, (int)agreed, (int)node->seen.size));
        } else {
            memcpy(node->seen.data + agreed, node->synced.data + agreed,
                   node->synced.size - agreed);
            node->seen.size = node->synced.size;
        }
        sync_node(node);
        node->open_count = 0;
        node->is_locked = false;
    }
    disk->failing_call = 0;
}

void simulated_disk_put(struct simulated_disk *disk, const char *path, struct bytes contents)
{
    for (const char *slash = strchr(path + 1, '/'); slash; slash = strchr(slash + 1, '/')) {
        char folder[PATH_SIZE];
        snprintf(folder, sizeof folder, "%.*s", (int)(slash - path), path);
        if (!node_at(disk, folder)) {
            add_node(disk->contents, folder, true);
        }
    }
    struct node *node = &disk->contents->nodes[add_node(disk->contents, path, false)];
    resize(node, contents.size);
    memmove(node->seen.data, contents.data, contents.size);
    sync_node(node);
    commit_changes(disk->contents, disk->contents->change_count);
}

struct bytes simulated_disk_get(struct simulated_disk *disk, const char *path)
{
    struct node *node = node_at(disk, path);
    return node && !node->is_folder ? node->seen : (struct bytes){0};
}

void simulated_disk_delete(struct simulated_disk *disk, const char *path)
{
    struct disk_contents *contents = disk->contents;
    for (int i = contents->seen.count - 1; i >= 0; i--) {
        struct name name = contents->seen.items[i];
        if (strcmp(name.path, path) == 0 || is_under(name.path, path)) {
            change_names(contents, name.path, "", NO_NODE);
        }
    }
    commit_changes(contents, contents->change_count);
}

void simulated_disk_protect(struct simulated_disk *disk, const char *path, bool may_read,
                            bool may_write)
{
    struct node *node = node_at(disk, path);
    assert(node);
    node->refuses_reads = !may_read;
    node->refuses_writes = !may_write;
}

int simulated_disk_count(const struct simulated_disk *disk, const char *part)
{
    int count = 0;
    for (int i = 0; i < disk->contents->seen.count; i++) {
        const struct name *name = &disk->contents->seen.items[i];
        count += !disk->contents->nodes[name->node].is_folder && strstr(name->path, part);
    }
    return count;
}

uint64_t simulated_disk_hash(const struct simulated_disk *disk, const char *folder,
                             const char *except)
{
    uint64_t sum = 0;
    for (int i = 0; i < disk->contents->seen.count; i++) {
        const struct name *name = &disk->contents->seen.items[i];
        const struct node *node = &disk->contents->nodes[name->node];
        const char *inside = name->path + strlen(folder);
        if (!node->is_folder && is_under(name->path, folder) && !strstr(inside, "/.") &&
            !strstr(inside, except)) {
            uint64_t hash = hash_bytes(HASH_START, inside, strlen(inside));
            sum += hash_bytes(hash, node->seen.data, node->seen.size);
        }
    }
    return sum;
}
