// Finds our own files, and the owner's.
#include "options.h"

#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool find_assets(const struct options *options, char folder[PATH_MAX], struct error *error)
{
    if (options->assets) {
        snprintf(folder, PATH_MAX, "%s", options->assets);
        return true;
    }
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program)) {
        return fail(error, "cannot find the program's own file; is /proc mounted?");
    }
    const char *home = dirname(program);
    const char *const places[] = {ASSETS_FROM_BINDIR, "../../assets"};
    for (int i = 0; i < COUNT_OF(places); i++) {
        snprintf(folder, PATH_MAX, "%s/%s", home, places[i]);
        if (access(folder, X_OK) == 0) {
            return true;
        }
    }
    return fail(error, "no assets in %s/%s; install flipcade again", home, places[0]);
}

void path_beside_settings(char path[PATH_MAX], const struct options *options, const char *name)
{
    const char *slash = strrchr(options->config, '/');
    int folder_length = slash ? (int)(slash + 1 - options->config) : 0;
    snprintf(path, PATH_MAX, "%.*s%s", folder_length, options->config, name);
}
