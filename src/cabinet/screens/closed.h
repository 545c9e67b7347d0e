// Outside the opening hours, an idle cabinet is dark and silent until a coin or a press.
#pragma once

#include "screen.h"

extern const struct screen closed_screen;

// `local_time` is as in struct wall_clock.
bool is_closing_time(const struct settings *settings, int64_t local_time);
