// Arithmetic on video modes.
#pragma once

#include "base/nanos.h"

#include <flipcade/maths.h>
#include <xf86drmMode.h>

struct mode_wish {
    int width, height; // 0 for no wish.
    double hertz;      // 0 for any.
    bool interlaced;   // False for either kind.
};

// Where a device states no believable rate.
#define USUAL_HERTZ 60
#define SLOWEST_PLAYABLE_HERTZ 49

// Fields a second, from clock and totals: the mode's own `vrefresh` is rounded.
double mode_hertz(const drmModeModeInfo *mode);
nanos mode_period(const drmModeModeInfo *mode);
nanos mode_blanking(const drmModeModeInfo *mode);
bool mode_equals(const drmModeModeInfo *a, const drmModeModeInfo *b);
bool mode_grants(const drmModeModeInfo *mode, struct mode_wish wish);

bool mode_is_15_kilohertz(const drmModeModeInfo *mode);

static inline float mode_shape(const drmModeModeInfo *mode)
{
    return (float)mode->hdisplay / mode->vdisplay;
}

// Pixels are square, but for television modes, which fill a 4:3 tube whatever their size.
float mode_pixel_aspect(const drmModeModeInfo *mode);

// The values of the "TV mode" property that can carry the mode: the usual one first, NULL last.
const char *const *mode_television_standards(const drmModeModeInfo *mode);
