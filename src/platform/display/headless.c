// A screen in plain memory, as awkward as a real one: two buffers, with padded rows.
#include "modes.h"
#include "screen.h"
#include <flipcade/base/memory.h>
#include <math.h>
#include <stdlib.h>

#define ROW_ALIGNMENT 64

struct headless {
    struct screen screen;
    double hertz;
    int64_t frames;
    int pitch;
    uint8_t *buffers[2];
};

static struct surface headless_buffer(struct screen *screen)
{
    struct headless *headless = (struct headless *)screen;
    return (struct surface){
        .pixels = headless->buffers[headless->frames % 2],
        .width = screen->mode.width,
        .height = screen->mode.height,
        .pitch = headless->pitch,
        .format = PIXEL_XRGB8888,
        .age = alternating_age(headless->frames),
    };
}

static int headless_present(struct screen *screen, uint64_t tag)
{
    struct headless *headless = (struct headless *)screen;
    headless->frames++;
    nanos elapsed = llround((double)headless->frames * (double)SECOND / headless->hertz);
    screen->immediate_flip =
        (struct flip){tag, HEADLESS_START_TIME + elapsed, (uint32_t)headless->frames};
    return 0;
}

static void headless_destroy(struct screen *screen)
{
    struct headless *headless = (struct headless *)screen;
    free(headless->buffers[0]);
    free(headless->buffers[1]);
    free(headless);
}

struct screen *headless_create(struct mode_wish mode)
{
    struct headless *headless = allocate(sizeof *headless);
    headless->hertz = mode.hertz > 0 ? mode.hertz : USUAL_HERTZ;
    headless->pitch = (mode.width * pixel_size(PIXEL_XRGB8888) / ROW_ALIGNMENT + 1) * ROW_ALIGNMENT;
    for (int i = 0; i < 2; i++) {
        headless->buffers[i] = allocate((size_t)headless->pitch * mode.height);
    }
    headless->screen = (struct screen){
        .mode = {.name = "headless",
                 .width = mode.width,
                 .height = mode.height,
                 .period = llround((double)SECOND / headless->hertz),
                 .pixel_aspect = 1,
                 .has_flips = true},
        .fd = -1,
        .buffer = headless_buffer,
        .present = headless_present,
        .destroy = headless_destroy,
    };
    return &headless->screen;
}
