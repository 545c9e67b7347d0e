// All that moves in a classic maze, in the pixels of the field.
#pragma once

#include "moment.h"

#include <flipcade/scene.h>

void maze_actors_describe(struct scene *scene, const struct moment *moment);
void maze_actors_rehearse(struct scene *scene, int players);
