// The animated pages that the cabinet shows between games.
#pragma once

#include <flipcade/scene.h>

void maze_describe_poster(struct scene *scene, struct rect area, float seconds);

void maze_describe_hero(struct scene *scene, struct rect area, int seat, bool is_winner);
void maze_describe_fish(struct scene *scene, struct rect area, int seat, bool is_winner);

void maze_help_classic(struct scene *scene, struct rect area, float seconds);
void maze_help_rush(struct scene *scene, struct rect area, float seconds);
void maze_help_food_chain(struct scene *scene, struct rect area, float seconds);
void maze_help_shoal(struct scene *scene, struct rect area, float seconds);
