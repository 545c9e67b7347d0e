// Where SDL mappings come from: SDL's two environment variables, then the settings folder.
#include "base/memory.h"
#include "base/warnings.h"
#include "mappings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define MAPPINGS_LIMIT ((size_t)8 * 1024 * 1024)
#define LINES_VARIABLE "SDL_GAMECONTROLLERCONFIG"

enum source { SOURCE_LINES_VARIABLE, SOURCE_FILE_VARIABLE, SOURCE_SETTINGS_FOLDER };

// Leaves `text` empty, and succeeds, if the user did not supply this source.
static bool read_source(enum source source, const char *path, struct bytes *text,
                        struct error *error)
{
    const char *given = source == SOURCE_LINES_VARIABLE  ? getenv(LINES_VARIABLE)
                        : source == SOURCE_FILE_VARIABLE ? getenv(LINES_VARIABLE "_FILE")
                                                         : path;
    *text = (struct bytes){0};
    if (!given || given[0] == '\0') {
        return true;
    }
    struct error cause;
    if (source == SOURCE_LINES_VARIABLE) {
        *text = (struct bytes){allocate(strlen(given) + 1), strlen(given)};
        memcpy(text->data, given, text->size);
        given = LINES_VARIABLE;
    } else if (!file_read(given, MAPPINGS_LIMIT, text, &cause)) {
        return (source == SOURCE_SETTINGS_FOLDER && errno == ENOENT) ||
               fail(error, "no SDL mappings from %s", cause.text);
    }
    return mappings_check(*text, &cause) ||
           fail(error, "no SDL mappings from %s: %s", given, cause.text);
}

void mappings_load(const char *path, struct bytes mappings[MAPPING_SOURCES])
{
    for (enum source source = 0; source < MAPPING_SOURCES; source++) {
        struct error error;
        if (!read_source(source, path, &mappings[source], &error)) {
            warnings_add("mappings", "%s", error.text);
        }
    }
}

void input_check_mappings(const char *mappings_path)
{
    struct bytes mappings[MAPPING_SOURCES];
    mappings_load(mappings_path, mappings);
    for (int i = 0; i < MAPPING_SOURCES; i++) {
        free(mappings[i].data);
    }
}
