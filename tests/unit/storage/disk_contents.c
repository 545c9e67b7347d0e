// Finds, names and syncs the nodes of a simulated disk.
#include "disk_contents.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

// Mapped and not allocated, so that tests can hold the product to account for the heap.
void *map_memory(size_t size)
{
    void *memory = mmap(NULL, size, PROT_READ | PROT_WRITE,
                        MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    assert(memory != MAP_FAILED);
    return memory;
}

struct name name_of_path(const char *path, int node)
{
    struct name name = {.node = node};
    size_t length = strlen(path);
    assert(length < PATH_SIZE);
    length -= length > 2 && strcmp(path + length - 2, "/.") == 0 ? 2 : 0;
    memcpy(name.path, path, length);
    return name;
}

struct name parent_of_path(const char *path)
{
    struct name parent = name_of_path(path, NO_NODE);
    char *slash = strrchr(parent.path, '/');
    assert(slash);
    slash[slash == parent.path] = '\0';
    return parent;
}

bool path_is_in(const char *path, const char *folder)
{
    return path[0] != '\0' && strcmp(path, "/") != 0 &&
           strcmp(parent_of_path(path).path, folder) == 0;
}

bool path_is_under(const char *path, const char *folder)
{
    return strncmp(path, folder, strlen(folder)) == 0 && path[strlen(folder)] == '/';
}

void copy_names(struct names *to, const struct names *from)
{
    to->count = from->count;
    memcpy(to->items, from->items, from->count * sizeof *from->items);
}

// Where the path is, or would go.
static int place_of(const struct names *names, const char *path)
{
    int low = 0, high = names->count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (strcmp(names->items[middle].path, path) < 0) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

int find_node(const struct names *names, const char *path)
{
    struct name wanted = name_of_path(path, NO_NODE);
    int at = place_of(names, wanted.path);
    return at < names->count && strcmp(names->items[at].path, wanted.path) == 0
               ? names->items[at].node
               : NO_NODE;
}

static void remove_name(struct names *names, const char *path)
{
    if (find_node(names, path) != NO_NODE) {
        int at = place_of(names, path);
        memmove(&names->items[at], &names->items[at + 1],
                (--names->count - at) * sizeof *names->items);
    }
}

static void apply(struct names *names, const struct change *change)
{
    remove_name(names, change->from);
    remove_name(names, change->to.path);
    if (change->to.path[0] != '\0') {
        assert(names->count < MAX_NODES);
        int at = place_of(names, change->to.path);
        memmove(&names->items[at + 1], &names->items[at],
                (names->count++ - at) * sizeof *names->items);
        names->items[at] = change->to;
    }
}

void change_names(struct disk_contents *contents, const char *from, const char *to, int node)
{
    assert(contents->change_count < MAX_CHANGES);
    struct change *change = &contents->changes[contents->change_count++];
    snprintf(change->from, sizeof change->from, "%s", from);
    change->to = name_of_path(to, node);
    apply(&contents->seen, change);
}

// Changes reach the disk in order, as with a journal.
void commit_changes(struct disk_contents *contents, int count)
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

int add_node(struct disk_contents *contents, const char *path, bool is_folder)
{
    free_nameless_nodes(contents);
    int index = 0;
    while (contents->nodes[index].is_used) {
        index++;
        assert(index < MAX_NODES);
    }
    struct node *node = &contents->nodes[index];
    char *memory = node->seen.data ? node->seen.data : map_memory(2 * FILE_CAPACITY);
    *node = (struct node){.is_used = true,
                          .is_folder = is_folder,
                          .changed_at = ++contents->file_changes,
                          .seen.data = memory,
                          .synced.data = memory + FILE_CAPACITY};
    change_names(contents, "", path, index);
    return index;
}

void resize_node(struct node *node, size_t size)
{
    assert(node->seen.data && size < FILE_CAPACITY);
    if (size > node->seen.size) {
        memset(node->seen.data + node->seen.size, 0, size - node->seen.size);
    }
    node->seen.size = size;
    node->first_unsynced = size < node->first_unsynced ? size : node->first_unsynced;
}

void sync_node(struct node *node)
{
    memcpy(node->synced.data + node->first_unsynced, node->seen.data + node->first_unsynced,
           node->seen.size - node->first_unsynced);
    node->is_renamed = node->is_hollow = false;
    node->synced.size = node->first_unsynced = node->seen.size;
}

struct node *node_at(const struct simulated_disk *disk, const char *path)
{
    int node = find_node(&disk->contents->seen, path);
    return node == NO_NODE ? NULL : &disk->contents->nodes[node];
}
