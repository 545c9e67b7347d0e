// Whatever the text, a modeline is refused with a cause, or gives timings that make sense and that
// read back the same.
#include "platform/display/request.h"
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_timings(drmModeModeInfo mode)
{
    char text[128];
    snprintf(text, sizeof text, "%.3f %d %d %d %d %d %d %d %d", mode.clock / 1000.0, mode.hdisplay,
             mode.hsync_start, mode.hsync_end, mode.htotal, mode.vdisplay, mode.vsync_start,
             mode.vsync_end, mode.vtotal);
    drmModeModeInfo again;
    bool is_read = parse_modeline(text, &again, &(struct error){0});
    again.flags = mode.flags;
    if (!is_read || !mode_equals(&mode, &again) || mode_blanking(&mode) >= mode_period(&mode)) {
        abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    struct error error = {0};
    drmModeModeInfo mode;
    if (parse_modeline(text, &mode, &error)) {
        check_timings(mode);
    } else if (!error.text[0]) {
        abort();
    }
    struct display_options options = {"auto", .mode = text, .pixel_aspect = text};
    struct request request;
    if (!request_parse(&request, &options, &error) || request.mode.width > MAX_SCREEN_SIDE) {
        abort();
    }
    display_check_target(text, &(bool){false}, &error);
    free(text);
    return 0;
}
