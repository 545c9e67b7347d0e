// Each pixel is followed twice: its luminance, and its saturated red. A swing is a change large
// enough, and opposite to the swing before. Two swings are a flash, so seven in a second are too
// many.
#include "flashes.h"

#include "base/memory.h"
#include "base/nanos.h"
#include "luminance.h"

#include <flipcade/maths.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define TOO_MANY_SWINGS 7
#define LUMINANCE_SWING 0.1F
#define TOO_BRIGHT_TO_COUNT 0.8F
#define RED_SWING (20.0F / 320)
#define SATURATED 0.8F

struct swings {
    float lowest, highest;       // Since the last swing.
    int direction;               // Of the last swing; 0 before the first.
    int frames[TOO_MANY_SWINGS]; // Of the latest ones, the oldest first.
};

struct watched_pixel {
    struct swings luminance, red;
};

struct flash_watch {
    int width, height, frame;
    struct watched_pixel *pixels;
    int *flashing_until; // For each pixel, a frame.
    uint32_t *last_picture;
    int *sums; // Of the flashing pixels above and to the left of each corner.
};

struct flash_watch *flash_watch_create(int width, int height)
{
    struct flash_watch *watch = allocate(sizeof *watch);
    *watch = (struct flash_watch){
        width,
        height,
        .pixels = allocate(sizeof *watch->pixels * width * height),
        .flashing_until = allocate(sizeof *watch->flashing_until * width * height),
        .last_picture = allocate(sizeof *watch->last_picture * width * height),
        .sums = allocate(sizeof *watch->sums * (width + 1) * (height + 1))};
    return watch;
}

void flash_watch_destroy(struct flash_watch *watch)
{
    free(watch->pixels);
    free(watch->flashing_until);
    free(watch->last_picture);
    free(watch->sums);
    free(watch);
}

static float redness(uint32_t pixel)
{
    float red = linear_level(pixel >> 16);
    float others = linear_level(pixel >> 8) + linear_level(pixel);
    return red >= SATURATED * (red + others) ? red - others : 0;
}

// Returns the frame until which this counts as flashing.
static int follow(struct swings *swings, float level, float least, float darker_below, int frame)
{
    swings->lowest = fminf(swings->lowest, level);
    swings->highest = fmaxf(swings->highest, level);
    bool rose =
        swings->direction <= 0 && level - swings->lowest >= least && swings->lowest < darker_below;
    bool fell = swings->direction >= 0 && swings->highest - level >= least && level < darker_below;
    if (rose || fell) {
        swings->direction = rose ? 1 : -1;
        swings->lowest = swings->highest = level;
        memmove(swings->frames, swings->frames + 1, sizeof swings->frames - sizeof(int));
        swings->frames[TOO_MANY_SWINGS - 1] = frame;
    }
    return swings->frames[0] > 0 ? swings->frames[0] + TICKS_PER_SECOND : 0;
}

static int take_change(struct watched_pixel *pixel, uint32_t value, int frame)
{
    return max_int(
        follow(&pixel->luminance, luminance(value), LUMINANCE_SWING, TOO_BRIGHT_TO_COUNT, frame),
        follow(&pixel->red, redness(value), RED_SWING, INFINITY, frame));
}

static float worst_field(struct flash_watch *watch)
{
    int stride = watch->width + 1;
    int across = watch->width / 3;
    int down = watch->height / 3;
    int worst = 0;
    const int *until = watch->flashing_until;
    for (int y = 1, frame = watch->frame; y <= watch->height; y++) {
        int *sums = &watch->sums[y * stride];
        for (int x = 1, in_row = 0; x < stride; x++) {
            in_row += *until++ > frame;
            sums[x] = sums[x - stride] + in_row;
        }
        for (int x = across; y >= down && x < stride; x++) {
            worst = max_int(worst, sums[x] - sums[x - across] - sums[x - down * stride] +
                                       sums[x - down * stride - across]);
        }
    }
    return (float)worst / (across * down);
}

float flash_watch_add(struct flash_watch *watch, struct surface frame)
{
    int flashing = 0;
    watch->frame++;
    for (int y = 0; y < watch->height; y++) {
        const uint32_t *row = (const uint32_t *)(frame.pixels + y * frame.pitch);
        for (int x = 0, index = y * watch->width; x < watch->width; x++, index++) {
            if (row[x] != watch->last_picture[index]) {
                watch->last_picture[index] = row[x];
                watch->flashing_until[index] =
                    take_change(&watch->pixels[index], row[x], watch->frame);
                flashing += watch->flashing_until[index] > watch->frame;
            }
        }
    }
    // The share can only have grown if some pixel has just flashed.
    return flashing > 0 ? worst_field(watch) : 0;
}
