// A panel with lines of figures: a label on the left, and columns of values on the right.
#pragma once

#include "cabinet/screens/ui.h"

#define MAX_COLUMNS 3

struct figures {
    struct scene *scene;
    struct rect line; // The next one.
    int columns;
    float column_width;
};

// Draws the panel at the top of `area`, for that many lines. `share` of the width is for the
// columns.
struct figures figures_begin(struct scene *scene, struct rect area, int lines, int columns,
                             float share);
// These show their texts as they are given, and move down a line.
void figures_headings(struct figures *figures, const char *const *headings);
void figures_line(struct figures *figures, const char *label, const char *const *values);
// For a line with a value in its last column only.
void figures_value(struct figures *figures, const char *label, const char *format, ...)
    PRINTF_LIKE(3);
