// Reads photos. Sizes are those of the picture when it is the right way up.
#pragma once

#include "png_file.h"

// Goes by the file's first byte, and not by its name.
bool is_jpeg_file(FILE *file);

// Reads only the header. A size beyond any screen is given halved, or halved again.
bool jpeg_file_size(FILE *file, struct size *size, struct error *error);

// Gives ARGB, shrunk to `size`, which is no larger than the picture. NULL on failure.
pixman_image_t *jpeg_file_decode(FILE *file, struct size size, struct error *error);
