// Reading and writing whole files, and listing folders.
#pragma once

#include <flipcade/error.h>
#include <stddef.h>

struct bytes {
    char *data;
    size_t size;
};

// Reads a whole file and puts a NUL after it; the caller frees `contents->data`. Refuses a file
// of more than `limit` bytes. On failure the error names the path, and errno is set.
bool file_read(const char *path, size_t limit, struct bytes *contents, struct error *error);

// Creates or overwrites a file. Not atomic: what must survive a power cut goes through a store.
bool file_write(const char *path, const void *data, size_t size, struct error *error);

typedef void file_visitor(void *context, const char *path);

// Visits, in order of name, the files of a folder that end in `suffix` in any letter case. Hidden
// files are left out, and a folder that cannot be read is empty.
void folder_visit(const char *folder, const char *suffix, file_visitor *visit, void *context);
