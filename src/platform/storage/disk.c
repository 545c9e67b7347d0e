#include "disk.h"
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

// One name serves every job, so power cuts leave at most one such file behind.
#define UNFINISHED "unfinished.tmp"

int disk_open_folder(const char *path)
{
    char above[PATH_MAX];
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        snprintf(above, sizeof above, "%.*s", (int)(slash - path), path);
        mkdir(above, 0755);
    }
    if (mkdir(path, 0755) != 0 && errno != EEXIST) {
        return -1;
    }
    return open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
}

static bool write_and_sync(int file, const struct job *job)
{
    for (size_t done = 0; done < job->size;) {
        ssize_t written = write(file, job->data + done, job->size - done);
        if (written < 0) {
            return false;
        }
        done += written;
    }
    return fsync(file) == 0;
}

// Adds the data to the file whole or, if the disk fills, not at all.
static bool extend(int folder, const char *name, int flags, const struct job *job)
{
    int file = openat(folder, name, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0644);
    if (file < 0) {
        return false;
    }
    off_t old_size = lseek(file, 0, SEEK_END);
    bool written = write_and_sync(file, job);
    int cause = errno;
    if (!written && ftruncate(file, old_size) != 0) {
        cause = errno;
    }
    close(file);
    errno = cause;
    return written;
}

// A cut between the two renames leaves the previous copy alone, and readers fall back on that.
static bool replace(int folder, const struct job *job)
{
    char previous[STORE_NAME_SIZE + sizeof STORE_PREVIOUS];
    snprintf(previous, sizeof previous, "%s" STORE_PREVIOUS, job->name);
    return extend(folder, UNFINISHED, O_TRUNC, job) &&
           (renameat(folder, job->name, folder, previous) == 0 || errno == ENOENT) &&
           renameat(folder, UNFINISHED, folder, job->name) == 0;
}

static bool change(int folder, const struct job *job)
{
    switch (job->kind) {
    case JOB_REPLACE:
        return replace(folder, job);
    case JOB_APPEND:
        return extend(folder, job->name, O_APPEND, job);
    case JOB_RENAME:
        return renameat(folder, job->name, folder, job->new_name) == 0 || errno == ENOENT;
    case JOB_REMOVE:
        return unlinkat(folder, job->name, 0) == 0 || errno == ENOENT;
    }
    return false;
}

bool disk_do(int folder, const struct job *job)
{
    // A file's name is part of its folder, which the file's own fsync does not cover.
    return change(folder, job) && fsync(folder) == 0;
}
