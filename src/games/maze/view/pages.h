// The animated pages that the cabinet shows between games.
#pragma once

#include <flipcade/gfx/scene.h>

void maze_describe_poster(struct scene *scene, struct rect area, float seconds);
void maze_describe_preview(struct scene *scene, struct rect area, float seconds);
void maze_describe_help(struct scene *scene, struct rect area, float seconds);
