// The last step of a frame, and the only one that touches the display's memory.
#pragma once

#include "base/surface.h"
#include "gfx/art/bitmap.h"

// Writes XRGB8888 pixels with the first at (left, top).
void surface_write(struct surface surface, int left, int top, struct pixels from);
