// Keeps the promises of base/store.h: a file is written under a spare name and synced, then renamed
// into place, and then the folder is synced.
#include "folder_store.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

// One name serves every write, so power cuts leave at most one such file behind.
#define UNFINISHED "unfinished.tmp"

static struct folder_store *folder_of(struct store *store)
{
    return (struct folder_store *)store;
}

static int lock_folder(struct folder_store *folder, const char *path)
{
    struct file_system *system = folder->system;
    int file;
    int cause = disk_lock_folder(system, path, &file);
    if (cause != 0) {
        return cause;
    }
    struct file_status status;
    cause = system->status(system, path_join(folder->path.text, STATE_IS_MIXED).text, &status);
    if (cause != ENOENT) {
        system->close(system, file);
        return cause == 0 ? EBUSY : cause;
    }
    folder->lock = file;
    return 0;
}

static int prepare(struct store *store)
{
    struct folder_store *folder = folder_of(store);
    struct file_system *system = folder->system;
    if (folder->is_read_only) {
        return EROFS;
    }
    // The dot follows a link to a folder, and fails on a file.
    struct path inside = path_join(store->folder, ".");
    struct file_status status;
    int cause = system->status(system, inside.text, &status);
    if (cause == ENOENT) {
        folder_store_finish(folder);
        cause = disk_make_folder(system, store->folder);
        cause = cause != 0 ? cause : system->status(system, inside.text, &status);
    }
    // The folder may have been replaced, or a disk mounted on it, since it was locked.
    if (cause == 0 && (folder->lock < 0 || status.identity != folder->identity)) {
        folder_store_finish(folder);
        folder->identity = status.identity;
        cause = lock_folder(folder, inside.text);
    }
    return cause != 0 ? cause : system->check_writable(system, store->folder);
}

static int check_lock(struct store *store)
{
    return folder_of(store)->lock >= 0 ? 0 : prepare(store);
}

static int read_part(struct store *store, const char *name, size_t offset, struct bytes *part)
{
    int cause =
        disk_read_part(folder_of(store)->system, path_join(store->folder, name).text, offset, part);
    return cause == ENOTDIR ? ENOENT : cause;
}

static enum store_reading read_whole(struct store *store, const char *name, size_t limit,
                                     struct bytes *contents, struct error *error)
{
    struct path path = path_join(store->folder, name);
    int cause = disk_read(folder_of(store)->system, path.text, limit, contents);
    if (cause == 0) {
        return STORE_FOUND;
    }
    fail(error, "%s: %s", path.text, strerror(cause));
    return cause == ENOENT || cause == ENOTDIR ? STORE_MISSING : STORE_UNREADABLE;
}

static int move(struct store *store, const char *from, const char *to)
{
    struct file_system *system = folder_of(store)->system;
    return system->rename(system, path_join(store->folder, from).text,
                          path_join(store->folder, to).text);
}

static int sync_folder(struct store *store)
{
    return disk_sync_folder(folder_of(store)->system, store->folder);
}

static int rename_file(struct store *store, const char *from, const char *to)
{
    int cause = check_lock(store);
    cause = cause != 0 ? cause : move(store, from, to);
    return cause != 0 ? cause : sync_folder(store);
}

static int replace(struct store *store, const char *name, struct bytes contents, bool keep_previous)
{
    struct path unfinished = path_join(store->folder, UNFINISHED);
    int cause = check_lock(store);
    cause =
        cause != 0 ? cause : disk_write_new(folder_of(store)->system, unfinished.text, contents);
    if (cause == 0 && keep_previous) {
        char previous[STORE_NAME_SIZE + sizeof STORE_PREVIOUS];
        snprintf(previous, sizeof previous, "%s" STORE_PREVIOUS, name);
        cause = move(store, name, previous);
        cause = cause == ENOENT ? 0 : cause;
    }
    return cause != 0 ? cause : rename_file(store, UNFINISHED, name);
}

static int write_tail(struct store *store, const char *name, size_t offset, struct bytes tail)
{
    int cause = check_lock(store);
    return cause != 0 ? cause
                      : disk_write_tail(folder_of(store)->system,
                                        path_join(store->folder, name).text, offset, tail);
}

static int remove_file(struct store *store, const char *name)
{
    struct file_system *system = folder_of(store)->system;
    int cause = check_lock(store);
    if (cause != 0) {
        return cause;
    }
    cause = system->remove(system, path_join(store->folder, name).text);
    // A missing file may be one whose removal could not be synced before.
    return cause != 0 && cause != ENOENT ? cause : sync_folder(store);
}

void folder_store_init(struct folder_store *folder, struct file_system *system, const char *path,
                       bool is_read_only)
{
    *folder = (struct folder_store){
        .store = {.prepare = prepare,
                  .read = read_whole,
                  .read_part = read_part,
                  .replace = replace,
                  .write_tail = write_tail,
                  .rename = rename_file,
                  .remove = remove_file,
                  .folder = folder->path.text},
        .system = system,
        .is_read_only = is_read_only,
        .lock = -1,
    };
    snprintf(folder->path.text, sizeof folder->path.text, "%s", path);
}

void folder_store_finish(struct folder_store *folder)
{
    if (folder->lock >= 0) {
        folder->system->close(folder->system, folder->lock);
        folder->lock = -1;
    }
}
