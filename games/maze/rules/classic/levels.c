// The table of the classic levels: speeds, timers and counts of dots, as in the 1980 game.
#include "levels.h"

#include <flipcade/maths.h>
#include <string.h>

// The dot counts below are for a maze of this many.
#define STANDARD_DOTS 244
#define LAST_ROW 21

#define EASY_SLOWING 10
#define EASY_EXTRA_FRIGHT_SECONDS 2

// What changes only at rows 2 and 5 of the table.
static const struct band {
    int hero, hero_fright, chaser, chaser_fright, tunnel;
    int idle_limit;
    int32_t wave_ends[WAVES];
} bands[] = {
    {80, 90, 75, 50, 40, 240, {420, 1620, 2040, 3240, 3540, 4740, 5040}},
    {90, 95, 85, 55, 45, 240, {420, 1620, 2040, 3240, 3540, 65534, 65535}},
    {100, 100, 95, 60, 50, 180, {300, 1500, 1800, 3000, 3300, 65534, 65535}},
};

static const struct row {
    int hurry_dots, fright_seconds;
} rows[LAST_ROW] = {
    {20, 6},  {30, 5},  {40, 4},  {40, 3},  {40, 2},  {50, 5},  {50, 2},
    {50, 2},  {60, 1},  {60, 5},  {60, 2},  {80, 1},  {80, 1},  {80, 3},
    {100, 1}, {100, 1}, {100, 0}, {100, 1}, {120, 0}, {120, 0}, {120, 0},
};

// Hard skips five rows; easy stays on each for two levels.
static int row_number(int level, enum difficulty difficulty)
{
    static const int hard_rows[] = {2, 4, 5, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18, LAST_ROW};
    if (difficulty == DIFFICULTY_HARD) {
        return hard_rows[min_int(level, COUNT_OF(hard_rows)) - 1];
    }
    return min_int(difficulty == DIFFICULTY_EASY ? (level + 1) / 2 : level, LAST_ROW);
}

static int scaled(int dots, int maze_dots)
{
    return dots == 0 ? 0 : max_int(1, (dots * maze_dots + STANDARD_DOTS / 2) / STANDARD_DOTS);
}

struct level maze_level(int number, enum difficulty difficulty, int maze_dots)
{
    int at = row_number(number, difficulty);
    const struct row *row = &rows[at - 1];
    const struct band *band = &bands[(at >= 2) + (at >= 5)];
    bool easy = difficulty == DIFFICULTY_EASY;
    int chaser_speed = band->chaser - easy * EASY_SLOWING;
    int orange_limit = at == 1 ? 60 : at == 2 ? 50 : 0;

    struct level level = {
        .hero_speed = at == LAST_ROW ? 90 : band->hero,
        .hero_fright_speed = band->hero_fright,
        .chaser_speed = chaser_speed,
        .chaser_fright_speed = band->chaser_fright,
        .tunnel_speed = band->tunnel,
        .hurry_dots = {scaled(row->hurry_dots, maze_dots), scaled(row->hurry_dots / 2, maze_dots)},
        .hurry_speeds = {chaser_speed + 5, chaser_speed + 10},
        .fright_ticks = (row->fright_seconds + easy * EASY_EXTRA_FRIGHT_SECONDS) * TICKS_PER_SECOND,
        .own_limits = {0, 0, scaled(at == 1 ? 30 : 0, maze_dots), scaled(orange_limit, maze_dots)},
        .shared_limits = {0, scaled(7, maze_dots), scaled(17, maze_dots), scaled(32, maze_dots)},
        .idle_limit = band->idle_limit,
        .bonus_kind = number <= 2 ? number - 1 : min_int((number + 1) / 2, BONUS_KINDS - 1),
        .bonus_dots = {scaled(70, maze_dots), scaled(170, maze_dots)},
    };
    memcpy(level.wave_ends, band->wave_ends, sizeof level.wave_ends);
    return level;
}

struct level maze_level_twisted(struct level level, int twist)
{
    enum { TWIST_TURBO = 1, TWIST_LONG_FEAST, TWIST_NO_FEAST };
    int32_t *const speeds[] = {&level.hero_speed,      &level.hero_fright_speed,
                               &level.chaser_speed,    &level.chaser_fright_speed,
                               &level.hurry_speeds[0], &level.hurry_speeds[1]};
    for (int i = 0; i < COUNT_OF(speeds) && twist == TWIST_TURBO; i++) {
        *speeds[i] += *speeds[i] * 2 / 5;
    }
    if (twist == TWIST_LONG_FEAST) {
        level.fright_ticks += 8 * TICKS_PER_SECOND;
    } else if (twist == TWIST_NO_FEAST) {
        level.fright_ticks = 0;
        level.hero_speed += 15;
    }
    return level;
}

int maze_bonus_points(int kind)
{
    static const int points[BONUS_KINDS] = {100, 300, 500, 700, 1000, 2000, 3000, 5000};
    return points[kind];
}
