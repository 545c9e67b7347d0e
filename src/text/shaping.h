// Composes one line of UTF-8 into glyphs: accents on their letters, joined scripts joined, and
// right-to-left stretches in the order that they are read.
#pragma once

#include "font.h"

// The rest of a longer line is left out. It would be several screens wide.
#define MAX_LINE_BYTES 512

// Lengths are in ems, from the left end of the baseline.
struct glyph {
    uint32_t id;
    float x, y, advance;
    int first_byte; // Of the characters that it shows.
};

struct line {
    const struct glyph *glyphs; // From left to right.
    int count;
    float width;
    int first_missing_byte; // Of a character that no font has; -1 if there is none.
};

// Leaves out the glyphs that do not fit in `glyphs`.
struct line shape_line(const char *text, struct glyph *glyphs, int capacity);
