// Goes through a folder in order of name.
#include "file_kind.h"

#include "base/file.h"
#include "base/warnings.h"

#include <errno.h>
#include <flipcade/maths.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

struct visit {
    const struct file_kind *kind;
    void *context;
};

static bool has_suffix(const struct file_kind *kind, const char *path)
{
    const char *suffix = strrchr(path, '.');
    for (int i = 0; suffix && i < COUNT_OF(kind->suffixes) && kind->suffixes[i]; i++) {
        if (strcasecmp(suffix, kind->suffixes[i]) == 0) {
            return true;
        }
    }
    return false;
}

static void load_file(void *context, const char *path)
{
    const struct visit *visit = context;
    const struct file_kind *kind = visit->kind;
    struct stat status;
    struct error error;
    if (stat(path, &status) != 0) {
        warnings_add(FILES_TOPIC, "%s: %s", path, strerror(errno));
    } else if (S_ISREG(status.st_mode) && has_suffix(kind, path)) {
        if (!kind->load(visit->context, path, &error)) {
            warnings_add(FILES_TOPIC, "%s", error.text);
        }
    } else if (!kind->belongs || !kind->belongs(visit->context, path)) {
        warnings_add(FILES_TOPIC, "%s: not used, as it is not %s", path, kind->wanted);
    }
}

void load_files(const char *folder, const struct file_kind *kind, void *context)
{
    if (access(folder, F_OK) == 0 && access(folder, R_OK | X_OK) != 0) {
        warnings_add(FILES_TOPIC, "%s: cannot be read as a folder: %s", folder, strerror(errno));
    }
    folder_visit(folder, "", load_file, &(struct visit){kind, context});
}
