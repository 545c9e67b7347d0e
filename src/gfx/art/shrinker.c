// Area averaging in two steps: old rows are summed into one, and that row is then narrowed.
//
// Lengths are counted so that they stay whole: an old pixel is as long as the new picture has
// pixels, and a new pixel as long as the old picture has.
#include "shrinker.h"

#include "base/memory.h"
#include "bitmap.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#define CHANNELS 4

void shrinker_init(struct shrinker *shrinker, pixman_image_t *target, int from_width,
                   int from_height)
{
    assert(pixman_image_get_width(target) <= from_width);
    assert(pixman_image_get_height(target) <= from_height);
    *shrinker = (struct shrinker){target, from_width, from_height,
                                  .sums = allocate(sizeof(float) * CHANNELS * from_width)};
}

void shrinker_finish(struct shrinker *shrinker)
{
    free(shrinker->sums);
}

static void add_weighted(float *restrict sums, const uint8_t *restrict row, int count, float weight)
{
    for (int i = 0; i < count; i++) {
        sums[i] += weight * row[i];
    }
}

static void make_row(struct shrinker *shrinker, struct pixels target)
{
    uint8_t *out = target.first + (size_t)shrinker->rows_made++ * target.pitch;
    const float *old = shrinker->sums;
    float scale = 1.0F / shrinker->from_width / shrinker->from_height;
    int left_of_old = target.width;
    for (int x = 0; x < target.width; x++) {
        float sum[CHANNELS] = {0};
        for (int wanted = shrinker->from_width; wanted > 0;) {
            int taken = min_int(wanted, left_of_old);
            for (int channel = 0; channel < CHANNELS; channel++) {
                sum[channel] += taken * old[channel];
            }
            wanted -= taken;
            left_of_old -= taken;
            if (left_of_old == 0) {
                old += CHANNELS;
                left_of_old = target.width;
            }
        }
        for (int channel = 0; channel < CHANNELS; channel++) {
            *out++ = (uint8_t)(sum[channel] * scale + 0.49F);
        }
    }
    memset(shrinker->sums, 0, sizeof(float) * CHANNELS * shrinker->from_width);
}

void shrinker_add_row(struct shrinker *shrinker, const uint8_t *row)
{
    struct pixels target = pixels_of(shrinker->target);
    int count = CHANNELS * shrinker->from_width;
    int top = shrinker->rows_taken++ * target.height;
    if (target.width == shrinker->from_width && target.height == shrinker->from_height) {
        memcpy(target.first + (size_t)shrinker->rows_made++ * target.pitch, row, count);
        return;
    }
    int bottom = top + target.height;
    int end_of_new = (shrinker->rows_made + 1) * shrinker->from_height;
    add_weighted(shrinker->sums, row, count, min_int(bottom, end_of_new) - top);
    if (bottom >= end_of_new) {
        make_row(shrinker, target);
    }
    if (bottom > end_of_new) {
        add_weighted(shrinker->sums, row, count, bottom - end_of_new);
    }
}
