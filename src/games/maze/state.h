// Everything behind the game interface's `state`. Only `match` and `fingerprint` are hashed.
#pragma once

#include "motion.h"
#include "walls.h"

struct maze_state {
    struct match match;
    uint64_t fingerprint; // Of the mazes' tiles.
    struct maze_set set;
    struct wall_plan walls[MAX_CONTENT_FILES];
    struct motion motion;
};

// What the latest tick wants heard and felt.
void maze_add_cues(const struct match *match, const struct maze *maze, struct game_output *output);
