// SQLite's way to a simulated disk. It makes the calls that SQLite's Unix VFS makes, in the same
// order, so each of them can fail, and what was not synced can be lost.
#include "disk_contents.h"
#include "storage/disk.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

struct open_file {
    sqlite3_file base;
    struct simulated_disk *disk;
    int file;
    struct name folder; // Unless empty, is still to be synced, since the file is new.
};

static int result_of(struct simulated_disk *disk, int cause, int failure)
{
    disk->last_cause = cause != 0 ? cause : disk->last_cause;
    return cause == 0 ? SQLITE_OK : cause == ENOSPC ? SQLITE_FULL : failure;
}

#define OWN(base) ((struct open_file *)(base))
#define CALL(name, base, ...)                                                                      \
    OWN(base)->disk->system.name(&OWN(base)->disk->system, OWN(base)->file, ##__VA_ARGS__)

static int close_file(sqlite3_file *base)
{
    CALL(close, base);
    return SQLITE_OK;
}

static int read_file(sqlite3_file *base, void *to, int size, sqlite3_int64 offset)
{
    memset(to, 0, size);
    for (size_t done = 0; done < (size_t)size;) {
        struct bytes piece = {(char *)to + done, size - done};
        int cause = CALL(read, base, offset + done, &piece);
        if (cause != 0 || piece.size == 0) {
            return cause != 0 ? result_of(OWN(base)->disk, cause, SQLITE_IOERR_READ)
                              : SQLITE_IOERR_SHORT_READ;
        }
        done += piece.size;
    }
    return SQLITE_OK;
}

static int write_file(sqlite3_file *base, const void *from, int size, sqlite3_int64 offset)
{
    int cause = 0;
    for (size_t done = 0; cause == 0 && done < (size_t)size;) {
        struct bytes piece = {(char *)from + done, size - done};
        cause = CALL(write, base, offset + done, &piece);
        done += piece.size;
    }
    return result_of(OWN(base)->disk, cause, SQLITE_IOERR_WRITE);
}

static int truncate_file(sqlite3_file *base, sqlite3_int64 size)
{
    return result_of(OWN(base)->disk, CALL(truncate, base, size), SQLITE_IOERR_TRUNCATE);
}

static int sync_file(sqlite3_file *base, int flags __attribute__((unused)))
{
    struct open_file *own = OWN(base);
    int cause = CALL(sync, base);
    if (cause == 0 && own->folder.path[0] != '\0') {
        disk_sync(&own->disk->system, own->folder.path); // SQLite does not mind if this fails.
        own->folder.path[0] = '\0';
    }
    return result_of(own->disk, cause, SQLITE_IOERR_FSYNC);
}

static int size_of_file(sqlite3_file *base, sqlite3_int64 *size)
{
    const struct disk_contents *contents = OWN(base)->disk->contents;
    *size = (sqlite3_int64)contents->nodes[contents->files[OWN(base)->file].node].seen.size;
    return SQLITE_OK;
}

// Only one program runs on a simulated disk at a time.
static int lock_file(sqlite3_file *base __attribute__((unused)), int level __attribute__((unused)))
{
    return SQLITE_OK;
}

static int check_lock(sqlite3_file *base __attribute__((unused)), int *is_locked)
{
    *is_locked = false;
    return SQLITE_OK;
}

static int control_file(sqlite3_file *base __attribute__((unused)),
                        int request __attribute__((unused)), void *argument __attribute__((unused)))
{
    return SQLITE_NOTFOUND;
}

static int sector_size(sqlite3_file *base __attribute__((unused)))
{
    return SECTOR_SIZE;
}

static int describe_device(sqlite3_file *base __attribute__((unused)))
{
    return SQLITE_IOCAP_POWERSAFE_OVERWRITE;
}

static int open_file(sqlite3_vfs *vfs, const char *path, sqlite3_file *base, int flags,
                     int *granted)
{
    static const sqlite3_io_methods methods = {1,
                                               close_file,
                                               read_file,
                                               write_file,
                                               truncate_file,
                                               sync_file,
                                               size_of_file,
                                               lock_file,
                                               lock_file,
                                               check_lock,
                                               control_file,
                                               sector_size,
                                               describe_device};
    struct simulated_disk *disk = vfs->pAppData;
    struct open_file *own = OWN(base);
    *own = (struct open_file){.disk = disk};
    const struct node *node = node_at(disk, path);
    bool is_new = !node && flags & SQLITE_OPEN_CREATE;
    int cause =
        disk->system.open(&disk->system, path, is_new ? OPEN_NEW : OPEN_TO_READ, &own->file);
    if (node && (node->refuses_writes || disk->is_read_only)) {
        flags = (flags & ~SQLITE_OPEN_READWRITE) | SQLITE_OPEN_READONLY;
    }
    if (is_new) {
        own->folder = parent_of_path(path);
    }
    if (granted) {
        *granted = flags;
    }
    base->pMethods = cause == 0 ? &methods : NULL;
    return result_of(disk, cause, SQLITE_CANTOPEN);
}

static int delete_file(sqlite3_vfs *vfs, const char *path, int syncs_folder)
{
    struct simulated_disk *disk = vfs->pAppData;
    int cause = disk->system.remove(&disk->system, path);
    if (cause == 0 && syncs_folder) {
        cause = disk_sync(&disk->system, parent_of_path(path).path);
    }
    return result_of(disk, cause,
                     cause == ENOENT ? SQLITE_IOERR_DELETE_NOENT : SQLITE_IOERR_DELETE);
}

static int check_access(sqlite3_vfs *vfs, const char *path, int flags __attribute__((unused)),
                        int *exists)
{
    const struct node *node = node_at(vfs->pAppData, path);
    *exists = node && node->seen.size > 0;
    return SQLITE_OK;
}

static int full_path(sqlite3_vfs *vfs __attribute__((unused)), const char *path, int size,
                     char *full)
{
    snprintf(full, size, "%s", path);
    return SQLITE_OK;
}

static int last_error(sqlite3_vfs *vfs, int size __attribute__((unused)),
                      char *text __attribute__((unused)))
{
    return ((struct simulated_disk *)vfs->pAppData)->last_cause;
}

void register_vfs(struct simulated_disk *disk)
{
    struct disk_contents *contents = disk->contents;
    snprintf(contents->vfs_name, sizeof contents->vfs_name, "simulated-%p", (void *)contents);
    const sqlite3_vfs *real = sqlite3_vfs_find(NULL);
    contents->vfs = (sqlite3_vfs){.iVersion = 1,
                                  .szOsFile = sizeof(struct open_file),
                                  .mxPathname = PATH_SIZE,
                                  .zName = contents->vfs_name,
                                  .pAppData = disk,
                                  .xOpen = open_file,
                                  .xDelete = delete_file,
                                  .xAccess = check_access,
                                  .xFullPathname = full_path,
                                  .xRandomness = real->xRandomness,
                                  .xSleep = real->xSleep,
                                  .xCurrentTime = real->xCurrentTime,
                                  .xGetLastError = last_error};
    sqlite3_vfs_register(&contents->vfs, false);
    disk->system.sqlite_vfs = contents->vfs_name;
}
