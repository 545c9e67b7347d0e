// Keeps the promises of store.h. Nothing is written without the folder's lock.
#include "store.h"

#include <errno.h>
#include <stdio.h>

// One name serves every write, so power cuts leave at most one such file behind.
#define UNFINISHED "unfinished.tmp"

void store_init(struct store *store, struct file_system *system, const char *folder,
                bool is_read_only)
{
    *store = (struct store){system, .is_read_only = is_read_only, .lock = -1};
    snprintf(store->folder.text, sizeof store->folder.text, "%s", folder);
}

struct path store_path(const struct store *store, const char *name)
{
    return path_join(store->folder.text, name);
}

void store_unlock(struct store *store)
{
    if (store->lock >= 0) {
        store->system->close(store->system, store->lock);
        store->lock = -1;
    }
}

int store_prepare(struct store *store)
{
    struct file_system *system = store->system;
    if (store->is_read_only) {
        return EROFS;
    }
    // The dot follows a link to a folder, and fails on a file.
    struct path inside = store_path(store, ".");
    struct file_status status;
    int cause = system->status(system, inside.text, &status);
    if (cause == ENOENT) {
        store_unlock(store);
        cause = disk_make_folder(system, store->folder.text);
        cause = cause != 0 ? cause : system->status(system, inside.text, &status);
    }
    // The folder may have been replaced, or a disk mounted on it, since it was locked.
    if (cause == 0 && (store->lock < 0 || status.identity != store->identity)) {
        store_unlock(store);
        store->identity = status.identity;
        cause = disk_lock_folder(system, inside.text, &store->lock);
    }
    return cause != 0 ? cause : system->check_writable(system, store->folder.text);
}

static int check_lock(struct store *store)
{
    return store->lock >= 0 ? 0 : store_prepare(store);
}

static int as_missing(int cause)
{
    return cause == ENOTDIR ? ENOENT : cause;
}

int store_status(struct store *store, const char *name, struct file_status *status)
{
    return as_missing(store->system->status(store->system, store_path(store, name).text, status));
}

int store_read(struct store *store, const char *name, size_t limit, struct bytes *contents)
{
    return as_missing(disk_read(store->system, store_path(store, name).text, limit, contents));
}

int store_read_part(struct store *store, const char *name, size_t offset, struct bytes *part)
{
    return as_missing(disk_read_part(store->system, store_path(store, name).text, offset, part));
}

int store_rename(struct store *store, const char *from, const char *to)
{
    int cause = check_lock(store);
    struct path path = store_path(store, to);
    if (cause == 0) {
        cause = store->system->rename(store->system, store_path(store, from).text, path.text);
    }
    return cause != 0 ? cause : disk_sync_name(store->system, path.text);
}

int store_replace(struct store *store, const char *name, struct bytes contents)
{
    int cause = check_lock(store);
    if (cause == 0) {
        cause = disk_write_new(store->system, store_path(store, UNFINISHED).text, contents);
    }
    return cause != 0 ? cause : store_rename(store, UNFINISHED, name);
}

int store_write_tail(struct store *store, const char *name, size_t offset, struct bytes tail)
{
    int cause = check_lock(store);
    return cause != 0 ? cause
                      : disk_write_tail(store->system, store_path(store, name).text, offset, tail);
}

int store_remove(struct store *store, const char *name)
{
    int cause = check_lock(store);
    cause = cause != 0 ? cause : store->system->remove(store->system, store_path(store, name).text);
    // A missing file may be one whose removal could not be synced before.
    return cause != 0 && cause != ENOENT ? cause : disk_sync(store->system, store->folder.text);
}
