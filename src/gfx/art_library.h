// The art's PNG files, held compressed in memory and unpacked one at a time.
#pragma once

#include <flipcade/base/error.h>
#include <pixman.h>

struct art_library;

struct art_library *art_library_create(const char *folder, struct error *error);
void art_library_destroy(struct art_library *library);
bool art_library_override(struct art_library *library, const char *path, struct error *error);

// Premultiplied ARGB that lasts until the next call; NULL, logged, if there is no such picture.
pixman_image_t *art_library_unpack(struct art_library *library, const char *name);

// Frees the unpacked picture.
void art_library_rest(struct art_library *library);
