// Three comic turns between levels, on the sea bed where the maze was. In the pixels of the field.
#pragma once

#include <flipcade/game.h>

void maze_intermission_describe(struct scene *scene, int act, float seconds, bool can_skip);
void maze_intermission_add_cues(int act, int tick, struct cues *cues);
void maze_intermission_rehearse(struct scene *scene);
