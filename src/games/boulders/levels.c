// How the levels grow harder. Numbers level off early and speed late, so the sky stays readable.
#include "battle.h"

#define HARDEST_LEVEL 50

bool level_has_boss(int level)
{
    return level % BOSS_EVERY == 0;
}

enum boss_kind level_boss(int level)
{
    return (level - 1) / BOSS_EVERY % BOSS_KINDS;
}

struct level_plan level_plan_for(int level, const struct battle_options *options)
{
    static const int pace_percent[] = {
        [DIFFICULTY_EASY] = 80, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 125};
    int pace = pace_percent[options->difficulty];
    int step = min_int(level, HARDEST_LEVEL);
    int company = options->players - 1;

    struct level_plan plan = {
        .fall_speed = SPEED(21 + 3 * step) * pace / 100,
        .volley_size = min_int(2 + step / 3, 4) + company,
        .volley_ticks = max_int(135 - 4 * step, 50) * 100 / pace,
        .large_percent = min_int(10 + 2 * step, 25),
        .crumbling_percent = step >= FIRST_CRUMBLING_LEVEL ? 50 : 0,
        .bomb_ticks = max_int(150 - 6 * step, 60),
        .seeker_percent = step >= FIRST_SEEKER_LEVEL ? min_int(5 * step, 75) : 0,
        .multiplier = min_int((step + 1) / 2, 6),
    };
    if (!level_has_boss(level)) {
        plan.boulders = min_int(10 + 2 * step, 32) * (2 + company) / 2;
        plan.saucer_ticks = step >= FIRST_SAUCER_LEVEL ? max_int(480 - 20 * step, 180) : 0;
    }
    return plan;
}
