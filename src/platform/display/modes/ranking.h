// Chooses among video modes.
#pragma once

#include "monitor.h"

// Writes the best of a monitor's modes to `best`, the very best first, and returns how many.
int rank_modes(const struct monitor *monitor, struct mode_wish wish, drmModeModeInfo *best,
               int capacity);

// The standard timings of a common size, for a monitor that lists none.
bool standard_mode(struct mode_wish wish, drmModeModeInfo *mode);
