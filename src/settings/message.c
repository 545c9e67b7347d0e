// The owner's message as a file of its own, which can come on a stick.
#include "base/file.h"
#include "private.h"

#include <errno.h>
#include <stdlib.h>

#define FILE_LIMIT 4096

// The screen has one line for it, so the file's lines are joined.
static bool take_lines(struct settings *settings, struct bytes file, struct error *error)
{
    struct line_reader reader;
    if (!line_reader_init(&reader, file.data, file.size, error)) {
        return false;
    }
    char text[FILE_LIMIT + 2];
    int length = 0;
    for (struct span line; line_reader_next(&reader, &line);) {
        line = span_trimmed(line);
        if (line.length > 0) {
            length += sprintf(text + length, "%.*s ", line.length, line.start);
        }
    }
    return layer_set(settings, SETTING_cabinet_message, ORIGIN_FILE, (struct span){text, length},
                     error);
}

bool settings_read_message_file(struct settings *settings, const char *path, struct error *error)
{
    struct bytes file;
    if (!file_read(path, FILE_LIMIT, &file, error)) {
        return errno == ENOENT;
    }
    bool taken = take_lines(settings, file, error) || fail(error, "%s: %s", path, error->text);
    free(file.data);
    return taken;
}
