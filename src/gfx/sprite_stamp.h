#pragma once

#include "stamp.h"

#include <flipcade/gfx/viewport.h>

// Scales, turns and tints one frame of `sheet`.
struct stamp sprite_stamp(pixman_image_t *sheet, const struct stamp_key *key,
                          const struct viewport *viewport);
