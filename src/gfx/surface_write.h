#pragma once

#include <flipcade/base/geometry.h>
#include <flipcade/base/surface.h>

// Copies XRGB pixels, `stride` of them to a row, into `area`, in the surface's format. It writes
// forwards and never reads the surface, as video memory needs.
void surface_write(struct surface surface, struct box area, const uint32_t *pixels, int stride);
