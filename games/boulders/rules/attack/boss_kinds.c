// The three bosses: the golem, the queen and the serpent.
#include "boss_kinds.h"

#include "../bunkers.h"
#include "boss_moves.h"
#include "hazards.h"

#include <stdlib.h>

static bool time_to_drop(struct battle *battle, int interval)
{
    if (++battle->boss.wait < boss_hurried(battle, interval)) {
        return false;
    }
    battle->boss.wait = 0;
    return true;
}

static bool has_roamed_enough(const struct battle *battle, int ticks)
{
    return battle->boss.vengeful || battle->boss.mood_ticks >= boss_hurried(battle, ticks);
}

static const struct body *target_of(const struct battle *battle)
{
    return &battle->bunkers[battle->boss.target].body;
}

// The golem is always open to attack, but its stones get in the way: it draws breath, then spits.

#define GOLEM_BREATH_TICKS 50
#define GOLEM_SPIT_TICKS 12

static void golem_roam(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    if (boss_fly(boss, SPEED(40 + 15 * boss_phase(boss)))) {
        boss_choose_goal(battle);
    }
    if (has_roamed_enough(battle, 110)) {
        boss_enter_mood(battle, WARNING);
    }
}

static void golem_warn(struct battle *battle)
{
    if (battle->boss.mood_ticks >= GOLEM_BREATH_TICKS) {
        boss_enter_mood(battle, ATTACKING);
    }
}

static void golem_attack(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    boss_fly(boss, 0);
    if (boss->mood_ticks % GOLEM_SPIT_TICKS != 1) {
        return;
    }
    int spat = boss->mood_ticks / GOLEM_SPIT_TICKS;
    if (spat >= 3 + boss_phase(boss)) {
        boss_enter_mood(battle, ROAMING);
        return;
    }
    struct vector mouth = {boss->body.at.x, boss->body.at.y + boss->body.radius * 2 / 3};
    hazard_drop(battle, spat < boss_phase(boss) ? LARGE_BOULDER : MEDIUM_BOULDER, mouth,
                hazard_choose_goal(battle));
}

// The queen bombs from behind a shield, which she must lower to charge her beam over a bunker.

#define QUEEN_CHARGE_TICKS 230

static void queen_roam(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    if (time_to_drop(battle, 135)) {
        hazard_drop_bomb(battle,
                         (struct vector){boss->body.at.x, boss->body.at.y + boss->body.radius});
    }
    if (!target_of(battle)->live) {
        boss->target = bunker_at_random(battle);
    }
    bool closing_in = has_roamed_enough(battle, 120);
    if (closing_in) {
        boss->goal.x = target_of(battle)->at.x;
    }
    if (boss_fly(boss, SPEED(90)) && closing_in) {
        boss_enter_mood(battle, WARNING);
        boss->goal.x = target_of(battle)->at.x;
    }
}

static void queen_warn(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    if (boss->mood_hits >= HITS_TO_STOP_BEAM) {
        boss_enter_mood(battle, REELING);
    } else if (boss->mood_ticks >= QUEEN_CHARGE_TICKS - 25 * boss_phase(boss)) {
        boss_enter_mood(battle, ATTACKING);
        bunker_damage(battle, boss->target, 2);
    }
}

static void queen_attack(struct battle *battle)
{
    boss_fly(&battle->boss, 0);
    if (battle->boss.mood_ticks >= QUEEN_BEAM_TICKS) {
        boss_enter_mood(battle, ROAMING);
    }
}

// The serpent is quick, and only its head feels a blast. It sheds stones, and dives at a bunker
// until a hit turns it back.

#define SERPENT_STARE_TICKS 55
// Even an early hit does not turn it sooner.
#define SERPENT_LUNGE_TICKS 40

static void serpent_roam(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    const struct field *field = &battle->field;
    boss->goal.y = field_stretch(field, UNITS(72) + 60 * fixed_sine(boss->age * ANGLE_TURN / 100));
    boss_fly(boss, SPEED(85 + 15 * boss_phase(boss)));
    if (abs(boss->body.at.x - boss->goal.x) < UNITS(20)) {
        boss_choose_goal(battle);
    }
    const struct body *tip = &boss->tail[TAIL_LENGTH - 1];
    if (time_to_drop(battle, 85) && tip->at.y < field_stretch(field, UNITS(100))) {
        hazard_drop(battle, SMALL_BOULDER, tip->at, hazard_choose_goal(battle));
    }
    if (has_roamed_enough(battle, 240) && boss->body.at.y < field_stretch(field, UNITS(70))) {
        boss->target = bunker_at_random(battle);
        boss_enter_mood(battle, WARNING);
    }
}

static void serpent_warn(struct battle *battle)
{
    if (battle->boss.mood_ticks >= SERPENT_STARE_TICKS) {
        boss_enter_mood(battle, ATTACKING);
    }
}

static void serpent_attack(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    boss->goal = target_of(battle)->at;
    boss_fly(boss, field_stretch(&battle->field, SPEED(100 + 20 * boss_phase(boss))));
    if (bodies_touch(&boss->body, target_of(battle))) {
        bunker_damage(battle, boss->target, 2);
        boss_enter_mood(battle, REELING);
    } else if ((boss->mood_hits > 0 && boss->mood_ticks >= SERPENT_LUNGE_TICKS) ||
               !target_of(battle)->live) {
        boss_enter_mood(battle, REELING);
    }
}

const struct boss_traits boss_traits[BOSS_KINDS] = {
    [BOSS_GOLEM] = {.radius = 23,
                    .health = 27,
                    .roam = golem_roam,
                    .warn = golem_warn,
                    .attack = golem_attack},
    [BOSS_QUEEN] = {.radius = 26,
                    .health = 18,
                    .shielded_unless_warning = true,
                    .roam = queen_roam,
                    .warn = queen_warn,
                    .attack = queen_attack},
    [BOSS_SERPENT] = {.radius = 13,
                      .tail_radius = 8,
                      .health = 21,
                      .roam = serpent_roam,
                      .warn = serpent_warn,
                      .attack = serpent_attack},
};
