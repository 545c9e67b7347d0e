// The three ways in which a chaser picks an exit from a tile, in any mode.
#pragma once

#include "maze.h"

// The exit that leads nearest to `target` in a straight line, but never the way back.
enum direction maze_steering_towards(const struct maze *maze, struct spot tile,
                                     enum direction heading, struct spot target, bool heeds_no_up);
// The direction that was drawn at random, or else the next one clockwise that is open.
enum direction maze_steering_frightened(const struct maze *maze, struct spot tile,
                                        enum direction heading, enum direction drawn);
// The first step of the shortest path to the doorstep.
enum direction maze_steering_home(const struct maze *maze, struct spot tile);
