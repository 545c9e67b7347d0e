// Whole steps on files, made of system calls. Each returns 0 or an errno value.
//
// Two things must be synced for a file to outlast a power cut: its contents, which the writing
// calls here do, and its name, which is part of its folder and needs disk_sync().
#pragma once

#include "file_system.h"

#include <limits.h>

struct path {
    char text[PATH_MAX];
};

// A result that is too long is empty, and so names nothing.
struct path path_join(const char *folder, const char *name);
struct path path_parent(const char *path);

// Fills `part` from `offset` on, or as far as the file goes, and sets its size.
int disk_read_part(struct file_system *system, const char *path, size_t offset, struct bytes *part);
// Allocates the contents, with a NUL after them. EFBIG for more than `limit` bytes.
int disk_read(struct file_system *system, const char *path, size_t limit, struct bytes *contents);

// Makes a new file in the place of any that has the name. A failure leaves no file.
int disk_write_new(struct file_system *system, const char *path, struct bytes contents);
// Makes `tail` all that follows `offset`. After a failure the file is cut back to `offset`.
int disk_write_tail(struct file_system *system, const char *path, size_t offset, struct bytes tail);

// Takes a file or a folder.
int disk_sync(struct file_system *system, const char *path);
// For a file that has just been renamed.
int disk_sync_name(struct file_system *system, const char *path);
// The lock lasts until `file` is closed. EWOULDBLOCK if somebody has it, and `file` is then -1.
int disk_lock_folder(struct file_system *system, const char *folder, int *file);
// Makes the folder, and those above it, unless they exist.
int disk_make_folder(struct file_system *system, const char *folder);
