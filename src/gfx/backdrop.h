// The scene's backdrops as one picture, which the foreground is painted over.
//
// Keeping all of it would take as much memory as a screen, and most of it has nothing moving in
// front. So it is cut into tiles, and those that were needed lately are kept. Any other is painted
// again from its marks.
#pragma once

#include "painter.h"

struct backdrop {
    const struct mark_list *layers[SCENE_BACKDROPS];
    struct painter *painter;
    const struct mark **visible; // Room for all the layers' marks.

    struct box screen;
    int columns;
    struct kept_tile **tiles; // For each place on the screen; NULL if its tile is not kept.
    struct kept_tile {
        struct target target;
        struct kept_tile **place; // In `tiles`; NULL if this is unused.
        uint32_t last_frame;
    } * kept;
    int kept_count, next_to_reuse;
    uint32_t frame;
};

// Takes a backdrop with `layers` and `painter` set and the rest zero, or one that is in use.
void backdrop_set_screen(struct backdrop *backdrop, struct box screen);
void backdrop_finish(struct backdrop *backdrop);

// Call this for each box in which the layers' marks have changed.
void backdrop_repaint(struct backdrop *backdrop, struct box area);

void backdrop_copy(struct backdrop *backdrop, const struct target *target, struct box area);
void backdrop_end_frame(struct backdrop *backdrop);
