// What surrounds a classic maze: beside it on a wide screen, above and below it on a tall one.
#pragma once

#include "moment.h"

struct layout {
    struct rect field;
    bool wide;
    // A card that there is no room for has no height.
    struct rect logo, scores, best, level, treasure, extra_life;
    struct rect waters[2]; // Where the open sea shows.
};

struct layout maze_panels_lay_out(struct rect canvas, int players);

// In canvas units, as backdrops.
void maze_panels_describe(struct scene *scene, const struct layout *layout,
                          const struct classic_state *state, int best_score);
void maze_panels_rehearse(struct scene *scene, const struct layout *layout, int players);
