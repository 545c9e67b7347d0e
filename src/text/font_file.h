// A font's file, as a stream for FreeType. It is read a piece at a time, so a large font costs only
// what is used. It is never mapped, since a mapping kills its reader when the file is overwritten.
#pragma once

#include <flipcade/error.h>
#include <ft2build.h>
#include FT_FREETYPE_H

struct font_file;

// NULL on failure. Once the file has been written to, every read of its stream fails.
struct font_file *font_file_open(const char *path, struct error *error);
void font_file_close(struct font_file *file);

FT_Stream font_file_stream(struct font_file *file);
const char *font_file_path(const struct font_file *file);
// True once for each change of the file's contents.
bool font_file_take_change(struct font_file *file);
