// How the levels grow harder. The number of boulders stops growing early, so that the sky
// stays readable. Their speed goes on growing for much longer.
#include "levels.h"

#define FIRST_FALL_SPEED 24
#define DEAREST_SPARE 4
#define HARDEST_LEVEL 50

bool level_has_boss(int level)
{
    return level % BOSS_EVERY == 0;
}

enum boss_kind level_boss(int level)
{
    return (level - 1) / BOSS_EVERY % BOSS_KINDS;
}

int team_at_work(const struct battle *battle)
{
    int count = 0;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        count += is_playing(battle, seat) && battle->players[seat].idle_ticks < IDLE_TICKS;
    }
    return max_int(count, 1);
}

static int grown(int value, int percent)
{
    return value * (100 + percent) / 100;
}

struct level_plan level_plan_for(const struct battle *battle, int level)
{
    static const int pace_percent[] = {
        [DIFFICULTY_EASY] = 80, [DIFFICULTY_NORMAL] = 100, [DIFFICULTY_HARD] = 125};
    int pace = pace_percent[battle->difficulty];
    int step = min_int(level, HARDEST_LEVEL);
    int partners = team_at_work(battle) - 1;
    int thickness = step + battle->edition.head_start;
    const struct team_scaling *each = &battle->edition.each_partner;
    int32_t fall_speed =
        grown(SPEED(FIRST_FALL_SPEED + battle->edition.speed_per_level * (step - 1)) * pace / 100,
              partners * each->fall_speed_percent);

    struct level_plan plan = {
        .team = 1 + partners,
        .fall_speed = field_stretch(&battle->field, fall_speed),
        .volley_size = grown(min_int(2 + thickness / 3, 4), partners * each->volley_percent) +
                       partners * each->volley_boulders,
        .volley_ticks = max_int(135 - 4 * thickness, 50) * 100 / pace,
        .large_percent = min_int(10 + 2 * step, 25),
        .crumbling_percent = step >= FIRST_CRUMBLING_LEVEL ? 50 : 0,
        .armoured_one_in = step >= FIRST_ARMOURED_LEVEL ? battle->edition.armoured_one_in : 0,
        .bomb_ticks = max_int(150 - 6 * step, 60),
        .seeker_percent = step >= FIRST_SEEKER_LEVEL ? min_int(5 * step, 75) : 0,
        .multiplier = min_int((step + 1) / 2, 6),
        .spare_cost_percent = 100 + partners * each->spare_cost_percent,
    };
    plan.spare_cost_percent *=
        battle->edition.dearer_spares ? min_int(plan.multiplier, DEAREST_SPARE) : 1;
    if (!level_has_boss(level)) {
        plan.boulders = grown(min_int(10 + 2 * thickness, 32), partners * each->boulders_percent);
        plan.saucer_ticks = thickness >= FIRST_SAUCER_LEVEL ? max_int(480 - 20 * step, 180) : 0;
    }
    return plan;
}
