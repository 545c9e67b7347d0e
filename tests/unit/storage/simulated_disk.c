// What tests do to a simulated disk: cut its power, and put, get and protect its files.
#include "base/crc.h"
#include "disk_contents.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

void simulated_disk_init(struct simulated_disk *disk)
{
    *disk =
        (struct simulated_disk){simulated_calls, .contents = map_memory(sizeof *disk->contents)};
    add_node(disk->contents, "/", true);
    commit_changes(disk->contents, 1);
    register_vfs(disk);
}

void simulated_disk_finish(struct simulated_disk *disk)
{
    for (int i = 0; i < MAX_NODES && disk->contents->nodes[i].seen.data; i++) {
        munmap(disk->contents->nodes[i].seen.data, 2 * FILE_CAPACITY);
    }
    sqlite3_vfs_unregister(&disk->contents->vfs);
    munmap(disk->contents, sizeof *disk->contents);
}

static size_t resident_part(void *memory, size_t size)
{
    static unsigned char is_resident[2 * FILE_CAPACITY / 4096];
    size_t page = sysconf(_SC_PAGESIZE), resident = 0;
    int failed = mincore(memory, size, is_resident);
    assert(!failed);
    for (size_t i = 0; i * page < size; i++) {
        resident += (is_resident[i] & 1) * page;
    }
    return resident;
}

size_t simulated_disk_resident(const struct simulated_disk *disk)
{
    size_t resident = resident_part(disk->contents, sizeof *disk->contents);
    for (int i = 0; i < MAX_NODES && disk->contents->nodes[i].seen.data; i++) {
        resident += resident_part(disk->contents->nodes[i].seen.data, 2 * FILE_CAPACITY);
    }
    return resident;
}

static void lose_some_writes(struct node *node, struct random *random)
{
    size_t common = node->seen.size < node->synced.size ? node->seen.size : node->synced.size;
    for (size_t at = node->first_unsynced / SECTOR_SIZE * SECTOR_SIZE; at < common;
         at += SECTOR_SIZE) {
        if (random_one_in(random, 2)) {
            memcpy(node->seen.data + at, node->synced.data + at,
                   common - at < SECTOR_SIZE ? common - at : SECTOR_SIZE);
        }
    }
    resize_node(node, random_between(random, (int)common, (int)node->seen.size));
}

void simulated_disk_cut_power(struct simulated_disk *disk, struct random *random)
{
    struct disk_contents *contents = disk->contents;
    commit_changes(contents, random ? random_between(random, 0, contents->change_count) : 0);
    contents->change_count = 0;
    copy_names(&contents->seen, &contents->synced);
    memset(contents->files, 0, sizeof contents->files);
    for (struct node *node = contents->nodes; node->seen.data; node++) {
        size_t agreed = node->first_unsynced;
        if (node->is_hollow) {
            resize_node(node, 0);
        } else if (random && random_one_in(random, 3)) {
            lose_some_writes(node, random);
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
    resize_node(node, contents.size);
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
        if (strcmp(name.path, path) == 0 || path_is_under(name.path, path)) {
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
    node->changed_at = ++disk->contents->file_changes;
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
        if (!node->is_folder && path_is_under(name->path, folder) && !strstr(inside, "/.") &&
            !strstr(inside, except)) {
            uint64_t hash = hash_bytes(HASH_START, inside, strlen(inside));
            sum += hash_bytes(hash, node->seen.data, node->seen.size);
        }
    }
    return sum;
}
