// The pictures by name: ours, and the owner's that replace them or add to them.
//
// An owner's picture may be far larger than any screen needs. It is decoded once, shrunk, and kept
// compressed in memory; from then on it costs what ours would. Ours are read from the disk each
// time.
//
// Each game has names of its own. Its folder is listed when one of them is first asked for; a NULL
// folder is the cabinet's.
//
// The owner's pictures are added before drawing starts. After that, any thread may open one.
#pragma once

#include "gfx/scene/scene.h"
#include "png_file.h"

struct art_library;
struct sheet; // One picture: its frames, side by side.

// A file that turns out to be damaged is named under the warnings.
struct art_library *art_library_create(const char *folder, struct error *error);
void art_library_destroy(struct art_library *library);

// These read only the file's header. The second returns the name that it gave the picture.
bool art_library_override(struct art_library *library, const struct art_folder *folder,
                          const char *path, struct error *error);
const char *art_library_add_page(struct art_library *library, const char *path, struct size *size,
                                 struct error *error);

// Takes a picture for the calling thread until sheet_close(). NULL, and a warning, if there is no
// such picture. `screen` is the upright size in pixels.
struct sheet *art_library_open(struct art_library *library, const struct art_folder *folder,
                               const char *name, struct size screen);
void sheet_close(struct sheet *sheet);

// Shrinks or checks one of the owner's pictures ahead of its use. False when none is left.
bool art_library_prepare_one(struct art_library *library, struct size screen);

// Our picture at twice the size, if there is one and the owner has not replaced it. Else `sheet`.
// It is open while `sheet` is.
struct sheet *sheet_larger(struct sheet *sheet);

struct size sheet_size(const struct sheet *sheet);
bool sheet_is_page(const struct sheet *sheet);
// `ours` is the number of frames in our picture. An owner's that has the shape of one has just one.
int sheet_frames(const struct sheet *sheet, int ours);
// The shares of our frame's width and height that its frame takes when it keeps its own shape.
struct point sheet_fit(const struct sheet *sheet, int ours);

// Premultiplied ARGB, shrunk to `size`; NULL if it cannot be read. The sheet keeps the image until
// it is asked for another size, is told to forget it, or is closed.
pixman_image_t *sheet_decode(struct sheet *sheet, struct size size);
void sheet_forget_decoded(struct sheet *sheet);
