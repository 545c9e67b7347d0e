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
    struct target pool; // The kept tiles, one below the other.
    int16_t *slots;     // For each place on the screen, where its tile is in the pool; or NOT_KEPT.
    struct kept_tile {
        int place; // NOT_KEPT if this slot is free.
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

// The area and the target must begin at a multiple of LINE_PIXELS, and the rest of the area's last
// line is overwritten too.
void backdrop_copy(struct backdrop *backdrop, const struct target *target, struct box area);
void backdrop_end_frame(struct backdrop *backdrop);
