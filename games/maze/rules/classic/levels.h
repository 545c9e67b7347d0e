// How hard each level is.
#pragma once

#include <flipcade/rules.h>

#define CHASERS 4
#define WAVES 7
#define BONUS_KINDS 8
#define BONUSES_PER_LEVEL 2

enum chaser_id { RED, PINK, CYAN, ORANGE };

// Speeds are in percent of 1.25 pixels a tick. Dot counts are scaled to the maze.
struct level {
    int32_t hero_speed, hero_fright_speed;
    int32_t chaser_speed, chaser_fright_speed, tunnel_speed;
    int32_t hurry_dots[2], hurry_speeds[2]; // Red's two stages, by the dots left.
    int32_t fright_ticks;
    int32_t wave_ends[WAVES]; // Of scatter, chase, scatter and so on, by the round's clock.
    int32_t own_limits[CHASERS], shared_limits[CHASERS]; // Dots that open the house.
    int32_t idle_limit;
    int32_t bonus_kind, bonus_dots[BONUSES_PER_LEVEL];
};

struct level maze_level(int number, enum difficulty difficulty, int maze_dots);
// For the daily challenge. `twist` is a number in game.ini.
struct level maze_level_twisted(struct level level, int twist);

int maze_bonus_points(int kind);
