// The sea in which every mode is played. All of this is in canvas units.
#pragma once

#include <flipcade/scene.h>

// How far above the bottom of the canvas things stand on the sand.
#define SEA_BED_HEIGHT 16.0F

// The first backdrop of a frame: water, sunlight, rocks, kelp and coral.
void maze_sea_describe(struct scene *scene);
// Small fish and bubbles that move in a patch of open water.
void maze_sea_describe_life(struct scene *scene, struct rect water, float seconds);
void maze_sea_rehearse_life(struct scene *scene);
