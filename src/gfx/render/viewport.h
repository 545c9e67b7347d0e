// How the canvas lies on the screen. There are three spaces: canvas units, upright pixels (the
// screen as the player sees it) and screen pixels (as it is scanned).
#pragma once

#include "base/box.h"

struct viewport_options {
    int width, height; // Of the screen.
    enum rotation rotation;
    float pixel_aspect; // Width over height; 0 for square.
    struct margins {
        int left, top, right, bottom; // Percent of the upright picture.
    } margins;
};

struct viewport {
    int width, height;
    enum rotation rotation;
    struct box upright; // The canvas, in upright pixels.
    struct point scale; // Upright pixels to a canvas unit.
    float canvas_width, canvas_height;
};

struct viewport viewport_make(struct viewport_options options);
bool viewport_equals(const struct viewport *a, const struct viewport *b);

// Where a box lands when the `width` by `height` upright picture that holds it is turned.
struct box box_turned(struct box box, int width, int height, enum rotation rotation);

struct box viewport_to_screen(const struct viewport *viewport, struct box upright);

// From shares of the screen's width and height, as a touch panel reports them.
struct point viewport_to_canvas(const struct viewport *viewport, struct point share);
