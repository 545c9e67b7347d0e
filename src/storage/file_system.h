// The system calls that storage is built on. Tests put a simulated disk here, which can fail any
// call and lose what was not synced. Each returns 0 or an errno value.
#pragma once

#include "base/file.h"

#include <stdint.h>

enum open_mode {
    OPEN_TO_READ, // Also opens a folder, to sync or lock it.
    OPEN_TO_CHANGE,
    OPEN_NEW, // Fails if the name is taken.
};

struct file_status {
    bool is_file; // And not a folder or a device.
    bool is_link; // The rest is of what the link leads to.
    size_t size;
    uint64_t identity; // Changes when another file or folder takes the name.
    uint64_t stamp;    // Changes then too, and when the file does.
};

typedef void name_visitor(void *context, const char *name);

struct file_system {
    const char *sqlite_vfs; // The name under which SQLite knows it; NULL for the default.

    int (*open)(struct file_system *system, const char *path, enum open_mode mode, int *file);
    void (*close)(struct file_system *system, int file);
    // These two may do part of the work, and set `bytes->size` to how much. Reading 0 is the end.
    int (*read)(struct file_system *system, int file, size_t offset, struct bytes *bytes);
    int (*write)(struct file_system *system, int file, size_t offset, struct bytes *bytes);
    int (*truncate)(struct file_system *system, int file, size_t size);
    int (*sync)(struct file_system *system, int file);
    // EWOULDBLOCK if it is locked already. The lock lasts until the file is closed.
    int (*lock)(struct file_system *system, int file);

    int (*status)(struct file_system *system, const char *path, struct file_status *status);
    int (*check_writable)(struct file_system *system, const char *path);
    // Gives a file the permissions and the owner of another, as far as they can be given.
    int (*copy_mode)(struct file_system *system, const char *from, const char *to);
    int (*make_folder)(struct file_system *system, const char *path);
    int (*rename)(struct file_system *system, const char *from, const char *to);
    // Takes a file or an empty folder.
    int (*remove)(struct file_system *system, const char *path);
    // In order of name, without "." and "..". The visitor may change the folder.
    int (*list)(struct file_system *system, const char *folder, name_visitor *visit, void *context);
};

extern struct file_system linux_file_system;

// Whether a real folder is a tmpfs, or an overlay that keeps its changes in one.
bool folder_is_in_memory(const char *folder);
