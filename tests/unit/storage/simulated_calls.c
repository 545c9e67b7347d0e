// The system calls of a simulated disk, with the errors that Linux gives.
#include "disk_contents.h"

#include <assert.h>
#include <errno.h>
#include <string.h>

// Reads and writes do no more than this at a time, so that callers must loop.
#define PIECE_SIZE 4096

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

static struct node *node_of_file(struct file_system *system, int file)
{
    struct disk_contents *contents = disk_of(system)->contents;
    return &contents->nodes[contents->files[file].node];
}

static int why_missing(struct simulated_disk *disk, const char *path)
{
    struct name above = parent_of_path(path);
    while (!node_at(disk, above.path)) {
        above = parent_of_path(above.path);
    }
    return node_at(disk, above.path)->is_folder ? ENOENT : ENOTDIR;
}

static int check_change(struct simulated_disk *disk, const struct node *node)
{
    return disk->is_read_only ? EROFS : node->refuses_writes ? EACCES : 0;
}

static int check_naming(struct simulated_disk *disk, const char *path)
{
    const struct node *folder = node_at(disk, parent_of_path(path).path);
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
    int node =
        mode == OPEN_NEW ? add_node(contents, path, false) : find_node(&contents->seen, path);
    contents->nodes[node].open_count++;
    contents->files[*file].is_open = true;
    contents->files[*file].node = node;
    memcpy(contents->files[*file].path, name_of_path(path, node).path, PATH_SIZE);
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
        resize_node(node, offset + bytes->size);
    }
    memcpy(node->seen.data + offset, bytes->data, bytes->size);
    node->first_unsynced = least(node->first_unsynced, offset);
    node->changed_at = ++disk->contents->file_changes;
    disk->bytes_written += (long)bytes->size;
    return 0;
}

static int simulate_truncate(struct file_system *system, int file, size_t size)
{
    if (call_fails(system)) {
        return EIO;
    }
    resize_node(node_of_file(system, file), size);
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
    while (count > 0 && !path_is_in(contents->changes[count - 1].from, folder) &&
           !path_is_in(contents->changes[count - 1].to.path, folder)) {
        count--;
    }
    for (int i = 0; i < count && disk_of(system)->is_fat; i++) {
        struct node *renamed = node_at(disk_of(system), contents->changes[i].to.path);
        if (renamed) {
            renamed->is_hollow = renamed->is_renamed;
        }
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
    *status = (struct file_status){.is_file = !node->is_folder,
                                   .size = node->seen.size,
                                   .identity = (uintptr_t)node,
                                   .stamp = node->changed_at};
    return !node->is_folder && strcmp(name_of_path(path, NO_NODE).path, path) != 0 ? ENOTDIR : 0;
}

static int simulate_check_writable(struct file_system *system, const char *path)
{
    return call_fails(system) ? EIO : check_opening(disk_of(system), path, OPEN_TO_CHANGE);
}

static int simulate_copy_mode(struct file_system *system, const char *from, const char *to)
{
    struct simulated_disk *disk = disk_of(system);
    return call_fails(system) ? EIO : node_at(disk, from) && node_at(disk, to) ? 0 : ENOENT;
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
    int node = find_node(&disk->contents->seen, from);
    int cause = call_fails(system) ? EIO : node == NO_NODE ? ENOENT : check_naming(disk, to);
    if (cause == 0) {
        assert(!disk->contents->nodes[node].is_folder);
        disk->contents->nodes[node].is_renamed = true;
        change_names(disk->contents, from, to, node);
    }
    return cause;
}

static int simulate_remove(struct file_system *system, const char *path)
{
    struct simulated_disk *disk = disk_of(system);
    int cause = call_fails(system) ? EIO : !node_at(disk, path) ? ENOENT : check_naming(disk, path);
    for (int i = 0; cause == 0 && i < disk->contents->seen.count; i++) {
        cause = path_is_under(disk->contents->seen.items[i].path, path) ? ENOTEMPTY : 0;
    }
    if (cause == 0) {
        change_names(disk->contents, path, "", NO_NODE);
    }
    return cause;
}

static int simulate_list(struct file_system *system, const char *folder, name_visitor *visit,
                         void *context)
{
    struct simulated_disk *disk = disk_of(system);
    int cause = call_fails(system) ? EIO : check_opening(disk, folder, OPEN_TO_READ);
    if (cause != 0 || !node_at(disk, folder)->is_folder) {
        return cause != 0 ? cause : ENOTDIR;
    }
    // A copy, as the visitor may change them.
    struct names names;
    copy_names(&names, &disk->contents->seen);
    for (int i = 0; i < names.count; i++) {
        if (path_is_in(names.items[i].path, folder)) {
            visit(context, strrchr(names.items[i].path, '/') + 1);
        }
    }
    return 0;
}

const struct file_system simulated_calls = {NULL,
                                            simulate_open,
                                            simulate_close,
                                            simulate_read,
                                            simulate_write,
                                            simulate_truncate,
                                            simulate_sync,
                                            simulate_lock,
                                            simulate_status,
                                            simulate_check_writable,
                                            simulate_copy_mode,
                                            simulate_make_folder,
                                            simulate_rename,
                                            simulate_remove,
                                            simulate_list};
