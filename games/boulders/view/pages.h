// The pages that show the game outside play. Each is a pure function of time.
#pragma once

#include <flipcade/scene.h>

void boulders_describe_poster(struct scene *scene, struct rect area, float seconds);
void boulders_describe_figure(struct scene *scene, struct rect area, int seat, bool is_winner);
void boulders_describe_help(struct scene *scene, struct rect area, float seconds);
