// The machine's clock.
#pragma once

#include "base/wall_clock.h"

// Brings a clock up to date. The first call, with a zeroed one, may wait for the hardware clock.
void wall_clock_read(struct wall_clock *clock);
