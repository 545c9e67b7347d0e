// Memory for FreeType that does not come from the heap, so that a frame may draw a new glyph.
#pragma once

#include <ft2build.h>
#include FT_FREETYPE_H

FT_Memory font_memory(void);
