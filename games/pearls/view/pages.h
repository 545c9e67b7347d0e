// The pages that show the game outside play. Each is a pure function of time.
#pragma once

#include <flipcade/scene.h>

void pearls_describe_poster(struct scene *scene, struct rect area, float seconds);
void pearls_describe_figure(struct scene *scene, struct rect area, int seat, bool is_winner);
void pearls_describe_help(struct scene *scene, struct rect area, float seconds);
