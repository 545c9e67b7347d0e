// The marquee's output. It is lit after the game's, and goes out with it.
#pragma once

#include "display_parts.h"

// Acts on the answer of a search, unless the display is busy.
void marquee_follow(struct display *display, bool is_busy);
void marquee_close(struct display *display);
