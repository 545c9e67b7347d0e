// The fonts, which the whole process shares: scenes measure with them and the renderer draws with
// them, so the two cannot disagree. Font 0 is ours, and the rest fill in what it lacks. Only the
// frame thread may use them.
#pragma once

#include "base/box.h"

#include <flipcade/error.h>
#include <hb.h>

// If this is not called, the first use opens the font that the build names.
bool font_open(const char *path, struct error *error);

int font_count(void);
uint32_t font_edition(void); // Changes when the fonts do.
hb_font_t *font_shaper(int font);
float font_units_per_em(int font);
bool font_has(int font, uint32_t character);

// Of our font, in ems.
float font_capital_height(void);

// One number for a glyph of any of the fonts.
uint32_t glyph_id(int font, uint32_t index);

struct glyph_picture {
    uint8_t *pixels; // One byte of coverage each.
    int pitch;
    struct box place; // From the glyph's origin.
};

// `shift` moves the glyph right by a share of a pixel. The picture lasts until the next call. This
// does not allocate.
struct glyph_picture font_draw(uint32_t glyph, int em_width, int em_height, float shift);
