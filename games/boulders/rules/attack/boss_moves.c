// How a boss flies, and what happens when its mood changes.
#include "boss_moves.h"

#include "../bunkers.h"

#define HOME_LEVEL 62
#define EASING_TICKS 10

int boss_phase(const struct boss *boss)
{
    return min_int((boss->full_health - boss->health) * BOSS_PHASES / boss->full_health,
                   BOSS_PHASES - 1);
}

int boss_hurried(const struct battle *battle, int ticks)
{
    const struct boss *boss = &battle->boss;
    int percent =
        90 + 10 * battle->difficulty + 20 * boss_phase(boss) + 2 * boss->age / TICKS_PER_SECOND;
    return max_int(ticks * 100 / percent, 1);
}

struct vector boss_home(const struct field *field)
{
    return (struct vector){UNITS(field->width / 2), field_stretch(field, UNITS(HOME_LEVEL))};
}

void boss_choose_goal(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    struct vector home = boss_home(&battle->field);
    int side = boss->body.at.x < home.x ? 1 : -1;
    boss->goal.x = home.x + side * field_narrow(&battle->field,
                                                UNITS(random_between(&battle->random, 40, 115)));
    boss->goal.y = home.y + UNITS(random_between(&battle->random, -4, 16));
}

void boss_enter_mood(struct battle *battle, enum boss_mood mood)
{
    struct boss *boss = &battle->boss;
    boss->mood = mood;
    boss->mood_ticks = 0;
    boss->mood_hits = 0;
    if (mood == ROAMING || mood == REELING) {
        boss_choose_goal(battle);
        boss->target = bunker_at_random(battle);
    } else if (mood == WARNING) {
        boss->goal = boss->body.at;
        boss->vengeful = false;
        battle_report(battle, (struct event){.kind = EVENT_BOSS_WARNS, .at = boss->body.at});
    }
}

bool boss_fly(struct boss *boss, int32_t speed)
{
    struct body *body = &boss->body;
    struct vector way = vector_between(body->at, boss->goal);
    int32_t distance = vector_length(way);
    struct vector wanted = vector_resized(way, min_int(speed, distance / (2 * EASING_TICKS)));
    body->velocity.x += (wanted.x - body->velocity.x) / EASING_TICKS;
    body->velocity.y += (wanted.y - body->velocity.y) / EASING_TICKS;
    return distance < UNITS(6);
}
