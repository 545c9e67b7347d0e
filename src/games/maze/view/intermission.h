// Three comic turns between levels, on a stage in the place of the maze. In field pixels.
#pragma once

#include <flipcade/games/game.h>

// The curtain is open by 1 to CURTAIN_TICKS steps.
void maze_intermission_describe_stage(struct scene *scene, int act, int opening);
void maze_intermission_describe(struct scene *scene, int act, float seconds);
void maze_intermission_add_cues(int act, int tick, struct cues *cues);
void maze_intermission_rehearse(struct scene *scene);
