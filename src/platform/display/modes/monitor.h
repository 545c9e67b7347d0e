// A monitor as the choice of a mode sees it: what it lists, what it is, and what its cable carries.
#pragma once

#include "base/hardware.h"
#include "mode.h"

#include <stddef.h>

// What is believed of an EDID. Zeroes say nothing.
struct glass {
    float shape; // Width over height.
    bool is_analogue;
};

struct monitor {
    const drmModeModeInfo *modes;
    int mode_count;
    struct glass glass;
    int fastest_hertz; // 120 or 240 if such a mode is wanted; otherwise less.
    int fastest_clock; // In kHz: the most that such a mode may ask of the cable.
};

struct glass glass_of_edid(const uint8_t *edid, size_t size);

// The mode that it prefers; NULL for none.
const drmModeModeInfo *monitor_native_mode(const struct monitor *monitor);

// Whether it is a wide television that prefers a narrow mode, and so stretches those.
bool monitor_stretches(const struct monitor *monitor);

// The width over the height of a pixel on its glass.
float monitor_pixel_aspect(const struct monitor *monitor, const drmModeModeInfo *mode);

// Those of its modes that a game can be played on, each once.
struct video_modes monitor_playable_modes(const struct monitor *monitor);
