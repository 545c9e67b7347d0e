// Makes a picture smaller while its rows arrive, so that the large one is never in memory. Each
// new pixel is the mean of the area that it covers.
#pragma once

#include <pixman.h>

struct shrinker {
    pixman_image_t *target;
    int from_width, from_height;
    int rows_taken, rows_made;
    float *sums; // Of the rows that make up the next new row, for each channel of each old column.
};

// The target is a8r8g8b8, and on neither side larger than the source.
void shrinker_init(struct shrinker *shrinker, pixman_image_t *target, int from_width,
                   int from_height);
void shrinker_finish(struct shrinker *shrinker);

// Takes the source's next row, premultiplied.
void shrinker_add_row(struct shrinker *shrinker, const uint8_t *row);
