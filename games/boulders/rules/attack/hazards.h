// Everything that falls: boulders and bombs.
#pragma once

#include "../state.h"

// Hazards start and land at least this far from the sides.
#define EDGE_MARGIN 12

struct hazard_traits {
    int radius, points, damage, speed_percent;
    bool is_boulder; // A level lasts until the last boulder has gone.
};

extern const struct hazard_traits hazard_traits[HAZARD_KINDS];

// NULL when the pool is full.
struct hazard *hazard_drop(struct battle *battle, enum hazard_kind kind, struct vector from,
                           int32_t goal_x);
// At a bunker, and a seeker as often as the level has them.
void hazard_drop_bomb(struct battle *battle, struct vector from);
// A place to fall on: mostly a bunker.
int32_t hazard_choose_goal(struct battle *battle);
int32_t hazard_keep_inside(const struct field *field, int32_t x);
void hazard_split(struct battle *battle, struct hazard *hazard);

void hazards_move(struct battle *battle);
void hazards_land(struct battle *battle);
// Breaks them all up, for no points.
void hazards_disarm(struct battle *battle);
int hazards_boulder_count(const struct battle *battle);
