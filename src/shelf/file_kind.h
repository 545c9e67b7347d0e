// Reads a folder whose files are all of one kind. A file that cannot be used gets a warning that
// says why.
#pragma once

#include <flipcade/error.h>

#define FILES_TOPIC "files"

struct file_kind {
    const char *suffixes[3];
    const char *wanted; // What a file must be, for the warning.
    bool (*load)(void *context, const char *path, struct error *error);
    // Unless NULL, says which other things may lie in the folder.
    bool (*belongs)(void *context, const char *path);
};

// A folder that is not there is empty.
void load_files(const char *folder, const struct file_kind *kind, void *context);
