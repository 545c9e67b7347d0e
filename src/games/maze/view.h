// The picture, in parts. Those of the field draw in its pixels; the others in canvas units.
#pragma once

#include "state.h"

// The instant that a frame shows.
struct moment {
    const struct maze_state *state;
    const struct maze *maze;
    float blend;
    float seconds;     // Of the game; it wraps.
    float phase_ticks; // Since the phase began.
    bool calm;
    int first_row, end_row; // The part of the maze that a wipe has left or brought.
};

void maze_describe(const void *state, const struct game_view *view, struct scene *scene);
void maze_rehearse(const void *state, struct scene *scene);

void maze_describe_poster(struct scene *scene, struct rect area, float seconds);
void maze_describe_help(struct scene *scene, struct rect area, float seconds);

// All that moves in the maze.
void maze_actors_describe(struct scene *scene, const struct moment *moment);
void maze_actors_rehearse(struct scene *scene);

static inline bool moment_shows_row(const struct moment *moment, int row)
{
    return row >= moment->first_row && row < moment->end_row;
}
