// The cards round the maze of Rush, Shoal or Food Chain, and the clock and streak in its spine.
#pragma once

#include "show.h"

struct arena_layout {
    struct rect field;
    // A card that is not shown has no width. Only a table or Food Chain has one for each seat.
    struct rect seats[MAX_PLAYERS];
    struct rect team, record, speed, bombs, clock;
    struct rect water; // Where the open sea shows.
};

struct arena_layout maze_arena_lay_out(struct rect canvas, const struct arena *arena,
                                       bool cocktail);

// In canvas units, as backdrops.
void maze_scores_describe(struct scene *scene, const struct arena_layout *layout,
                          const struct arena *arena, const struct game_view *view,
                          int points_withheld);
void maze_scores_rehearse(struct scene *scene, const struct arena *arena, bool cocktail);
