// Whole files and folders, with errors that name the path.
#include "file.h"

#include "memory.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

bool file_read(const char *path, size_t limit, struct bytes *contents, struct error *error)
{
    *contents = (struct bytes){0};
    FILE *file = fopen(path, "rbe");
    if (!file) {
        return fail(error, "%s: %s", path, strerror(errno));
    }
    // Pipes and /proc have no size to ask for, and pages that are never touched cost nothing.
    char *data = allocate(limit + 1);
    size_t size = fread(data, 1, limit + 1, file);
    int cause = ferror(file) ? errno : size > limit ? EFBIG : 0;
    fclose(file);

    if (cause != 0) {
        free(data);
        if (cause == EFBIG) {
            fail(error, "%s: larger than the limit of %zu bytes", path, limit);
        } else {
            fail(error, "%s: %s", path, strerror(cause));
        }
        errno = cause;
        return false;
    }
    char *trimmed = realloc(data, size + 1);
    *contents = (struct bytes){trimmed ? trimmed : data, size};
    return true;
}

bool file_write(const char *path, const void *data, size_t size, struct error *error)
{
    FILE *file = fopen(path, "wbe");
    if (!file) {
        return fail(error, "%s: %s", path, strerror(errno));
    }
    bool written = fwrite(data, 1, size, file) == size;
    if (fclose(file) != 0 || !written) {
        return fail(error, "%s: %s", path, strerror(errno));
    }
    return true;
}

void folder_visit(const char *folder, const char *suffix, file_visitor *visit, void *context)
{
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        int stem = (int)strlen(name) - (int)strlen(suffix);
        if (name[0] != '.' && stem > 0 && strcasecmp(name + stem, suffix) == 0) {
            char path[PATH_MAX];
            snprintf(path, sizeof path, "%s/%s", folder, name);
            visit(context, path);
        }
        free(entries[i]);
    }
    free(entries);
}
