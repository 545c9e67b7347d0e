// A screen in plain memory, as awkward as a real one: two buffers, with padded rows.
#include "base/memory.h"
#include "modes/mode.h"
#include "output.h"

#include <math.h>
#include <stdlib.h>

#define ROW_ALIGNMENT 64

struct headless {
    struct output output;
    double hertz;
    int64_t frames;
    int pitch;
    uint8_t *buffers[2];
};

static struct surface headless_buffer(struct output *output)
{
    struct headless *headless = (struct headless *)output;
    return (struct surface){
        .pixels = headless->buffers[headless->frames % 2],
        .width = output->mode.width,
        .height = output->mode.height,
        .pitch = headless->pitch,
        .format = PIXEL_XRGB8888,
        .age = alternating_age(headless->frames),
    };
}

static int headless_present(struct output *output, struct frame frame, struct flip *flip)
{
    struct headless *headless = (struct headless *)output;
    headless->frames++;
    nanos elapsed = llround((double)headless->frames * (double)SECOND / headless->hertz);
    *flip = (struct flip){frame.tag, HEADLESS_START_TIME + elapsed, (uint32_t)headless->frames};
    return 0;
}

static void headless_destroy(struct output *output)
{
    struct headless *headless = (struct headless *)output;
    free(headless->buffers[0]);
    free(headless->buffers[1]);
    free(headless);
}

struct output *headless_create(struct mode_wish mode)
{
    struct headless *headless = allocate(sizeof *headless);
    headless->hertz = mode.hertz > 0 ? mode.hertz : USUAL_HERTZ;
    headless->pitch = (mode.width * pixel_size(PIXEL_XRGB8888) / ROW_ALIGNMENT + 1) * ROW_ALIGNMENT;
    for (int i = 0; i < 2; i++) {
        headless->buffers[i] = allocate_lines((size_t)headless->pitch * mode.height);
    }
    headless->output = (struct output){
        .mode = {.name = "headless",
                 .width = mode.width,
                 .height = mode.height,
                 .period = llround((double)SECOND / headless->hertz),
                 .pixel_aspect = 1,
                 .has_flips = true},
        .buffer = headless_buffer,
        .present = headless_present,
        .destroy = headless_destroy,
    };
    return &headless->output;
}
