// Reads and writes PNG files with libpng.
#pragma once

#include "base/file.h"
#include "base/surface.h"

#include <pixman.h>
#include <stdio.h>

struct size {
    int width, height;
};

// Reads only the header. Refuses what is not a PNG, or is too large.
bool png_file_size(FILE *file, struct size *size, struct error *error);

// Gives premultiplied ARGB, shrunk to `size`, which is no larger than the picture. NULL on failure.
pixman_image_t *png_file_decode(FILE *file, struct size size, struct error *error);

// Compresses a premultiplied image, and undoes its premultiplication on the way. The caller frees
// the data.
struct bytes png_file_from_image(pixman_image_t *image);

// The surface is PIXEL_RGB888.
bool png_file_save(struct surface surface, const char *path, struct error *error);
