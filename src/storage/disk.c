// Whole steps on files: the loops, the syncs and the tidying up after a failure.
#include "disk.h"

#include "base/memory.h"

#include <errno.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define FIRST_READ_SIZE ((size_t)64 << 10)

struct path path_join(const char *folder, const char *name)
{
    struct path path;
    if (snprintf(path.text, sizeof path.text, "%s/%s", folder, name) >= (int)sizeof path.text) {
        path.text[0] = '\0';
    }
    return path;
}

struct path path_parent(const char *path)
{
    struct path copy, parent;
    snprintf(copy.text, sizeof copy.text, "%s", path);
    snprintf(parent.text, sizeof parent.text, "%s", dirname(copy.text));
    return parent;
}

int disk_read_part(struct file_system *system, const char *path, size_t offset, struct bytes *part)
{
    size_t wanted = part->size;
    part->size = 0;
    int file;
    int cause = system->open(system, path, OPEN_TO_READ, &file);
    if (cause != 0) {
        return cause;
    }
    while (part->size < wanted) {
        struct bytes piece = {part->data + part->size, wanted - part->size};
        cause = system->read(system, file, offset + part->size, &piece);
        if (cause != 0 || piece.size == 0) {
            break;
        }
        part->size += piece.size;
    }
    system->close(system, file);
    return cause;
}

int disk_read(struct file_system *system, const char *path, size_t limit, struct bytes *contents)
{
    // Most files are far below their limit, so a small buffer is tried first.
    for (size_t room = FIRST_READ_SIZE;; room *= 16) {
        room = room < limit ? room : limit;
        *contents = (struct bytes){allocate(room + 1), room + 1};
        int cause = disk_read_part(system, path, 0, contents);
        if (cause == 0 && contents->size <= room) {
            return 0;
        }
        free(contents->data);
        *contents = (struct bytes){0};
        if (cause != 0 || room == limit) {
            return cause != 0 ? cause : EFBIG;
        }
    }
}

static int write_and_sync(struct file_system *system, int file, size_t offset, struct bytes data)
{
    for (size_t done = 0; done < data.size;) {
        struct bytes piece = {data.data + done, data.size - done};
        int cause = system->write(system, file, offset + done, &piece);
        if (cause != 0) {
            return cause;
        }
        done += piece.size;
    }
    return system->sync(system, file);
}

int disk_write_new(struct file_system *system, const char *path, struct bytes contents)
{
    int file;
    int cause = system->open(system, path, OPEN_NEW, &file);
    if (cause == EEXIST) {
        cause = system->remove(system, path);
        cause = cause != 0 ? cause : system->open(system, path, OPEN_NEW, &file);
    }
    if (cause != 0) {
        return cause;
    }
    cause = write_and_sync(system, file, 0, contents);
    system->close(system, file);
    if (cause != 0) {
        system->remove(system, path);
    }
    return cause;
}

int disk_write_tail(struct file_system *system, const char *path, size_t offset, struct bytes tail)
{
    int file;
    int cause = system->open(system, path, OPEN_TO_CHANGE, &file);
    if (cause != 0) {
        return cause;
    }
    cause = system->truncate(system, file, offset);
    cause = cause != 0 ? cause : write_and_sync(system, file, offset, tail);
    if (cause != 0) {
        system->truncate(system, file, offset);
    }
    system->close(system, file);
    return cause;
}

int disk_sync(struct file_system *system, const char *path)
{
    int file;
    int cause = system->open(system, path, OPEN_TO_READ, &file);
    if (cause == 0) {
        cause = system->sync(system, file);
        system->close(system, file);
    }
    return cause;
}

int disk_sync_name(struct file_system *system, const char *path)
{
    // FAT keeps a file's size and place with its name, and writes them only when the file is
    // synced. One that we may not open is not ours, and is only being moved out of the way.
    int cause = disk_sync(system, path);
    return cause != 0 && cause != EACCES ? cause : disk_sync(system, path_parent(path).text);
}

// Locking the folder itself works on a read-only disk, and leaves nothing stale after a crash.
int disk_lock_folder(struct file_system *system, const char *folder, int *file)
{
    int cause = system->open(system, folder, OPEN_TO_READ, file);
    if (cause == 0 && (cause = system->lock(system, *file)) != 0) {
        system->close(system, *file);
    }
    *file = cause == 0 ? *file : -1;
    return cause;
}

static int make_one_folder(struct file_system *system, const char *folder)
{
    int cause = system->make_folder(system, folder);
    if (cause != 0) {
        return cause == EEXIST ? 0 : cause;
    }
    cause = disk_sync(system, path_parent(folder).text);
    if (cause != 0) {
        // Otherwise the next attempt would find the folder, and take it for synced.
        system->remove(system, folder);
    }
    return cause;
}

// NOLINTNEXTLINE(misc-no-recursion): once for each part of the path.
int disk_make_folder(struct file_system *system, const char *folder)
{
    int cause = make_one_folder(system, folder);
    if (cause != ENOENT || !strchr(folder, '/')) {
        return cause;
    }
    cause = disk_make_folder(system, path_parent(folder).text);
    return cause != 0 ? cause : make_one_folder(system, folder);
}
