// What surrounds the maze: beside it on a wide screen, above and below it on a tall one.
#pragma once

#include "motion.h"

#include <flipcade/games/game.h>

struct layout {
    struct rect canvas, field;
    struct rect before, after; // Left and right, or above and below.
    bool wide;
};

// All that the panels show.
struct scoreboard {
    int32_t players, turn;
    int32_t scores[MAX_PLAYERS], lives[MAX_PLAYERS];
    int32_t best, level, treasure;
    int32_t dots_eaten;
};

struct layout maze_panels_lay_out(struct rect canvas);
struct scoreboard maze_scoreboard_of(const struct match *match, const struct maze *maze,
                                     int best_score);

// In canvas units, with the night behind them.
void maze_panels_describe(struct scene *scene, const struct layout *layout,
                          const struct scoreboard *board, const struct plan *plan, int dots);
void maze_panels_rehearse(struct scene *scene, const struct layout *layout,
                          const struct match *match);
