// Arithmetic on video modes, and which of a monitor's modes suits a game.
#pragma once

#include "request.h"

// Where a device states no believable rate.
#define USUAL_HERTZ 60

// Fields a second, from clock and totals: the mode's own `vrefresh` is rounded.
double mode_hertz(const drmModeModeInfo *mode);
nanos mode_period(const drmModeModeInfo *mode);
nanos mode_blanking(const drmModeModeInfo *mode);
bool mode_equals(const drmModeModeInfo *a, const drmModeModeInfo *b);
bool mode_grants(const drmModeModeInfo *mode, struct mode_wish wish);

// Pixels are square, but for television modes, which fill a 4:3 tube whatever their size.
float mode_pixel_aspect(const drmModeModeInfo *mode);

// The values of the "TV mode" property that can carry the mode: the usual one first, NULL last.
const char *const *mode_television_standards(const drmModeModeInfo *mode);

// Writes the best of a monitor's modes to `best`, the very best first, and returns how many.
int rank_modes(const drmModeModeInfo *modes, int count, struct mode_wish wish,
               drmModeModeInfo *best, int capacity);

// The standard timings of a common size, for a monitor that lists none.
bool standard_mode(struct mode_wish wish, drmModeModeInfo *mode);
