// Works out the shape of a monitor's glass, and of the pixels on it.
#include "monitor.h"

#include <flipcade/maths.h>
#include <math.h>
#include <string.h>

// Places in an EDID's first block.
enum { INPUT = 20, WIDTH_CM, HEIGHT_CM, FIRST_TIMING = 54, EDID_SIZE = 128 };
// Places in a detailed timing. The third holds the upper four bits of the other two.
enum { WIDTH_MM = 12, HEIGHT_MM, HIGH_BITS };
#define DIGITAL_INPUT 0x80
// A mode with fewer is for an arcade tube.
#define FEWEST_LINES 480

static bool is_near(float shape, float other, float tolerance)
{
    return fabsf(shape / other - 1) <= tolerance;
}

// Sizes in whole centimetres are rough, and glass comes in few shapes. 0 for none of them.
static float usual_shape(int width, int height)
{
    static const float shapes[] = {16.0F / 9, 16.0F / 10, 4.0F / 3, 5.0F / 4};
    for (int i = 0; i < COUNT_OF(shapes) && height > 0; i++) {
        if (is_near((float)width / height, shapes[i], i == 0 ? 0.06F : 0.035F)) {
            return shapes[i];
        }
    }
    return 0;
}

// An EDID gives the size twice. Adapters make both up, so a shape counts only if the two agree.
struct glass glass_of_edid(const uint8_t *edid, size_t size)
{
    if (size < EDID_SIZE) {
        return (struct glass){0};
    }
    const uint8_t *timing = edid + FIRST_TIMING;
    float overall = usual_shape(edid[WIDTH_CM], edid[HEIGHT_CM]);
    float timed = usual_shape(timing[WIDTH_MM] | (timing[HIGH_BITS] >> 4) << 8,
                              timing[HEIGHT_MM] | (timing[HIGH_BITS] & 0xf) << 8);
    bool has_timing = timing[0] != 0 || timing[1] != 0;
    return (struct glass){!has_timing || overall == timed ? overall : 0,
                          !(edid[INPUT] & DIGITAL_INPUT)};
}

const drmModeModeInfo *monitor_native_mode(const struct monitor *monitor)
{
    for (int i = 0; i < monitor->mode_count; i++) {
        if (monitor->modes[i].type & DRM_MODE_TYPE_PREFERRED) {
            return &monitor->modes[i];
        }
    }
    return NULL;
}

// No other mismatch is believed: tall panels and very wide ones often state a size that is not
// theirs.
bool monitor_stretches(const struct monitor *monitor)
{
    const drmModeModeInfo *native = monitor_native_mode(monitor);
    return native && native->vdisplay >= FEWEST_LINES && mode_shape(native) >= 1 &&
           monitor->glass.shape > 1.15F * mode_shape(native) && monitor->glass.shape > 1.5F;
}

float monitor_pixel_aspect(const struct monitor *monitor, const drmModeModeInfo *mode)
{
    if (!monitor_stretches(monitor)) {
        return mode_pixel_aspect(mode);
    }
    float aspect = monitor->glass.shape / mode_shape(mode);
    return is_near(aspect, 1, 0.02F) ? 1 : aspect;
}

// Negative if `a` is listed first, and 0 if the menu would show the two alike.
static int compare(struct video_mode a, struct video_mode b)
{
    return a.width != b.width     ? b.width - a.width
           : a.height != b.height ? b.height - a.height
                                  : b.hertz - a.hertz;
}

struct video_modes monitor_playable_modes(const struct monitor *monitor)
{
    struct video_modes list = {0};
    for (int i = 0; i < monitor->mode_count; i++) {
        const drmModeModeInfo *listed = &monitor->modes[i];
        struct video_mode mode = {listed->hdisplay, listed->vdisplay, lround(mode_hertz(listed))};
        int place = 0;
        while (place < list.count && compare(list.of[place], mode) < 0) {
            place++;
        }
        if (listed->flags & DRM_MODE_FLAG_INTERLACE || mode.hertz < SLOWEST_PLAYABLE_HERTZ ||
            mode.height < FEWEST_LINES || place == MAX_VIDEO_MODES ||
            (place < list.count && compare(list.of[place], mode) == 0)) {
            continue;
        }
        list.count = min_int(list.count + 1, MAX_VIDEO_MODES);
        memmove(&list.of[place + 1], &list.of[place], (list.count - 1 - place) * sizeof mode);
        list.of[place] = mode;
    }
    return list;
}
