// The pictures by name: ours, and the owner's that replace them or add to them.
//
// An owner's picture may be far larger than any screen needs. It is decoded once, shrunk, and kept
// compressed in memory; from then on it costs what ours would. Ours are read from the disk each
// time.
//
// Pictures are added before drawing starts. After that only the sprite worker uses the library.
#pragma once

#include "png_file.h"

struct art_library;
struct sheet; // One picture: its frames, side by side.

// A file that turns out to be damaged is named under the warnings.
struct art_library *art_library_create(const char *folder, struct error *error);
void art_library_destroy(struct art_library *library);

// These read only the file's header. The second returns the name that it gave the picture.
bool art_library_override(struct art_library *library, const char *path, struct error *error);
const char *art_library_add_page(struct art_library *library, const char *path, struct size *size,
                                 struct error *error);

// NULL, and a warning, if there is no such picture. `screen` is the upright size in pixels.
struct sheet *art_library_find(struct art_library *library, const char *name, struct size screen);

// Our picture at twice the size, if there is one and the owner has not replaced it. Else `sheet`.
struct sheet *art_library_find_larger(struct art_library *library, struct sheet *sheet);

// Shrinks one of the owner's pictures ahead of its use. False when none is left.
bool art_library_prepare_one(struct art_library *library, struct size screen);

struct size sheet_size(const struct sheet *sheet);
bool sheet_is_page(const struct sheet *sheet);

// Premultiplied ARGB, shrunk to `size`; NULL if it cannot be read. The library keeps the last one
// until the next call, or until art_library_rest().
pixman_image_t *art_library_decode(struct art_library *library, struct sheet *sheet,
                                   struct size size);
void art_library_rest(struct art_library *library);
