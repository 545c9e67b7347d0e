// Modes as monitors list them.
#pragma once

#include "platform/display/modes/mode.h"
#include <math.h>

enum { NATIVE = 1, INTERLACED = 2 };

static inline drmModeModeInfo listed(int width, int height, double hertz, int traits)
{
    drmModeModeInfo mode = {
        .hdisplay = width,
        .htotal = width + width / 5,
        .vdisplay = height,
        .vtotal = height + height / 20,
        .flags = traits & INTERLACED ? DRM_MODE_FLAG_INTERLACE : 0,
        .type = traits & NATIVE ? DRM_MODE_TYPE_PREFERRED : 0,
    };
    mode.clock = lround(mode.htotal * mode.vtotal * hertz / (traits & INTERLACED ? 2000 : 1000));
    return mode;
}

#define CRT_MODELINE "6.7 320 336 368 426 240 244 247 262 -hsync -vsync"
