// A change is known by the file's size and time. A file that is renamed over or removed has not
// changed: the open one stays whole.
#include "font_file.h"

#include "base/memory.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct font_file {
    FT_StreamRec stream;
    int fd;
    char *path;
    struct stat opened, latest;
};

static bool is_same(const struct stat *a, const struct stat *b)
{
    return a->st_size == b->st_size && a->st_mtim.tv_sec == b->st_mtim.tv_sec &&
           a->st_mtim.tv_nsec == b->st_mtim.tv_nsec;
}

// Returns the number of bytes read. A count of 0 is a seek, for which 0 is success.
static unsigned long read_piece(FT_Stream stream, unsigned long offset, unsigned char *buffer,
                                unsigned long count)
{
    struct font_file *file = stream->descriptor.pointer;
    struct stat now;
    ssize_t got = count > 0 ? pread(file->fd, buffer, count, (off_t)offset) : 0;
    return got > 0 && fstat(file->fd, &now) == 0 && is_same(&now, &file->opened) ? got : 0;
}

struct font_file *font_file_open(const char *path, struct error *error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0) {
        fail(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    struct font_file *file = allocate(sizeof *file);
    fstat(fd, &file->opened);
    file->latest = file->opened;
    file->fd = fd;
    file->path = strdup(path);
    file->stream = (FT_StreamRec){
        .size = file->opened.st_size, .descriptor.pointer = file, .read = read_piece};
    return file;
}

void font_file_close(struct font_file *file)
{
    if (file) {
        close(file->fd);
        free(file->path);
        free(file);
    }
}

FT_Stream font_file_stream(struct font_file *file)
{
    return &file->stream;
}

const char *font_file_path(const struct font_file *file)
{
    return file->path;
}

bool font_file_take_change(struct font_file *file)
{
    struct stat before = file->latest;
    return fstat(file->fd, &file->latest) == 0 && !is_same(&before, &file->latest);
}
