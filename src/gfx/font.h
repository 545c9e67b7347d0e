// The font, which the whole process shares: scenes measure with it and the renderer draws with it,
// so the two cannot disagree. Only the frame thread may use it.
#pragma once

#include <flipcade/base/error.h>
#include <flipcade/base/geometry.h>

#define MAX_LINE_GLYPHS 512

// Lengths are in ems, from the start of the baseline.
struct line {
    struct glyph {
        uint32_t id;
        float x, y;
    } glyphs[MAX_LINE_GLYPHS];
    int count;
    float width;
};

struct glyph_picture {
    const uint8_t *pixels; // One byte of coverage each.
    int pitch;
    struct box place; // From the glyph's origin.
};

// If this is not called, the first use opens the font that the build names.
bool font_open(const char *path, struct error *error);

// In ems.
float font_capital_height(void);

// These results last until the next call.
const struct line *typeset(const char *text);
struct glyph_picture font_draw(uint32_t glyph, int em_width, int em_height);
