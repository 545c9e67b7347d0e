// Rates and shapes of video modes.
#include "mode.h"

#include <math.h>
#include <string.h>

double mode_hertz(const drmModeModeInfo *mode)
{
    double pixels = (double)mode->htotal * mode->vtotal * max_int(mode->vscan, 1);
    double hertz = pixels > 0 ? mode->clock * 1000.0 / pixels : 0;
    hertz *= mode->flags & DRM_MODE_FLAG_INTERLACE ? 2 : 1;
    hertz /= mode->flags & DRM_MODE_FLAG_DBLSCAN ? 2 : 1;
    // Panels on an SPI bus have no pixel clock, and state a token one.
    return hertz >= 10 && hertz <= 1000 ? hertz : USUAL_HERTZ;
}

nanos mode_period(const drmModeModeInfo *mode)
{
    return llround((double)SECOND / mode_hertz(mode));
}

nanos mode_blanking(const drmModeModeInfo *mode)
{
    return mode_period(mode) * max_int(mode->vtotal - mode->vdisplay, 0) / max_int(mode->vtotal, 1);
}

bool mode_equals(const drmModeModeInfo *a, const drmModeModeInfo *b)
{
    return memcmp(a, b, offsetof(drmModeModeInfo, vrefresh)) == 0 && a->flags == b->flags;
}

bool mode_grants(const drmModeModeInfo *mode, struct mode_wish wish)
{
    return mode->hdisplay == wish.width && mode->vdisplay == wish.height &&
           (!wish.interlaced || mode->flags & DRM_MODE_FLAG_INTERLACE) &&
           (wish.hertz == 0 || fabs(mode_hertz(mode) - wish.hertz) < 1);
}

bool mode_is_15_kilohertz(const drmModeModeInfo *mode)
{
    double line_kilohertz = (double)mode->clock / max_int(mode->htotal, 1);
    return line_kilohertz > 15 && line_kilohertz < 16.5;
}

float mode_pixel_aspect(const drmModeModeInfo *mode)
{
    bool is_broadcast =
        mode->hdisplay % 720 == 0 && (mode->vdisplay == 480 || mode->vdisplay == 576);
    return mode_is_15_kilohertz(mode) || is_broadcast
               ? 4.0F * mode->vdisplay / (3.0F * mode->hdisplay)
               : 1;
}

const char *const *mode_television_standards(const drmModeModeInfo *mode)
{
    static const char *const at_50_hertz[] = {"PAL", "PAL-N", "SECAM", "Mono", NULL};
    // PAL at 60 Hz is known as PAL-60.
    static const char *const at_60_hertz[] = {"NTSC", "NTSC-J", "NTSC-443", "PAL-M",
                                              "PAL",  "Mono",   NULL};
    return mode_hertz(mode) < 55 ? at_50_hertz : at_60_hertz;
}
