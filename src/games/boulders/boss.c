#include "boss.h"

#define HOME_LEVEL 62
#define ARRIVAL_SPEED SPEED(80)
#define RETREAT_SPEED SPEED(140)
#define REELING_TICKS 70
#define EASING_TICKS 10
#define PATIENCE_TICKS (90 * TICKS_PER_SECOND)
#define OLDEST (10 * 60 * TICKS_PER_SECOND)
// Each return of the same boss is tougher, up to this many.
#define MAX_RETURNS 3

void boss_start(struct battle *battle)
{
    enum boss_kind kind = level_boss(battle->level);
    const struct boss_nature *nature = &boss_natures[kind];
    int returns = min_int((battle->level - 1) / (BOSS_EVERY * BOSS_KINDS), MAX_RETURNS);
    int health = nature->health * (2 + returns + battle->options.players) / 3;
    struct vector above = {UNITS(FIELD_WIDTH / 2), -UNITS(nature->radius)};
    battle->boss = (struct boss){
        .body = body_placed(above, UNITS(nature->radius)),
        .kind = kind,
        .mood = ARRIVING,
        .health = health,
        .full_health = health,
        .goal = {above.x, UNITS(HOME_LEVEL)},
    };
    for (int i = 0; i < TAIL_LENGTH && nature->tail_radius > 0; i++) {
        battle->boss.tail[i] = body_placed(above, UNITS(nature->tail_radius));
    }
    battle_report(battle, (struct event){.kind = EVENT_BOSS_ARRIVES});
}

int boss_phase(const struct boss *boss)
{
    return min_int((boss->full_health - boss->health) * BOSS_PHASES / boss->full_health,
                   BOSS_PHASES - 1);
}

bool boss_is_shielded(const struct boss *boss)
{
    if (boss_natures[boss->kind].shielded_unless_warning) {
        return boss->mood != WARNING;
    }
    return boss->mood == ARRIVING || boss->mood == REELING || boss->mood == DYING;
}

int boss_hurried(const struct battle *battle, int ticks)
{
    const struct boss *boss = &battle->boss;
    int percent = 90 + 10 * battle->options.difficulty + 20 * boss_phase(boss) +
                  2 * boss->age / TICKS_PER_SECOND;
    return max_int(ticks * 100 / percent, 1);
}

void boss_choose_goal(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    int side = boss->body.at.x < UNITS(FIELD_WIDTH / 2) ? 1 : -1;
    boss->goal.x = UNITS(FIELD_WIDTH / 2 + side * random_between(&battle->random, 40, 115));
    boss->goal.y = UNITS(HOME_LEVEL + random_between(&battle->random, -4, 16));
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

// Each piece is towed by the one before, like beads on a string.
static void tow_tail(struct boss *boss)
{
    const struct body *leader = &boss->body;
    for (int i = 0; i < TAIL_LENGTH && boss->tail[i].live; i++) {
        struct body *piece = &boss->tail[i];
        int32_t slack = (leader->radius + piece->radius) * 3 / 4;
        body_aim(piece, leader->at, max_int(vector_distance(piece->at, leader->at) - slack, 0));
        body_step(piece);
        leader = piece;
    }
}

static void act(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    const struct boss_nature *nature = &boss_natures[boss->kind];
    switch (boss->mood) {
    case ARRIVING:
        if (boss_fly(boss, ARRIVAL_SPEED)) {
            boss_enter_mood(battle, ROAMING);
        }
        break;
    case ROAMING:
        nature->roam(battle);
        break;
    case WARNING:
        boss_fly(boss, ARRIVAL_SPEED);
        nature->warn(battle);
        break;
    case ATTACKING:
        nature->attack(battle);
        break;
    case REELING:
        boss_fly(boss, RETREAT_SPEED);
        if (boss->mood_ticks >= REELING_TICKS) {
            boss_enter_mood(battle, ROAMING);
        }
        break;
    default:
        boss_fly(boss, 0);
        break;
    }
}

void boss_tick(struct battle *battle)
{
    struct boss *boss = &battle->boss;
    if (!boss->body.live) {
        return;
    }
    boss->age = min_int(boss->age + 1, OLDEST);
    if (boss->age > PATIENCE_TICKS && boss->age < OLDEST) {
        battle->plan.fall_speed += SPEED(1) / TICKS_PER_SECOND;
    }
    boss->flinch = max_int(boss->flinch - 1, 0);
    boss->mood_ticks++;
    if (battle->stage == STAGE_PLAY) {
        act(battle);
    } else {
        boss->goal = (struct vector){UNITS(FIELD_WIDTH / 2), UNITS(HOME_LEVEL)};
        boss->mood = ROAMING;
        boss_fly(boss, ARRIVAL_SPEED);
    }
    body_step(&boss->body);
    tow_tail(boss);
    if (boss->mood == DYING && boss->mood_ticks >= BOSS_DYING_TICKS) {
        *boss = (struct boss){0};
    }
}

static void wound(struct battle *battle, int player)
{
    struct boss *boss = &battle->boss;
    int phase = boss_phase(boss);
    boss->health--;
    boss->mood_hits++;
    boss->flinch = BOSS_FLINCH_TICKS;
    bool beaten = boss->health == 0;
    battle_reward(battle, (struct event){.kind = beaten ? EVENT_BOSS_DOWN : EVENT_BOSS_HIT,
                                         .at = boss->body.at,
                                         .player = player,
                                         .points = beaten ? BOSS_POINTS : BOSS_HIT_POINTS});
    if (beaten) {
        boss_enter_mood(battle, DYING);
        hazards_disarm(battle);
    } else if (boss_phase(boss) != phase) {
        boss->vengeful = true;
        boss_enter_mood(battle, REELING);
    }
}

// A blast counts once. It waits out a flinch, so that quick shots are not wasted.
void boss_meet_blast(struct battle *battle, struct blast *blast)
{
    struct boss *boss = &battle->boss;
    if (blast->has_hit_boss || boss->flinch > 0 || boss->mood == DYING ||
        !bodies_touch(&blast->body, &boss->body)) {
        return;
    }
    blast->has_hit_boss = true;
    if (boss_is_shielded(boss)) {
        battle_report(battle, (struct event){.kind = EVENT_BOSS_SHIELDED, .at = blast->body.at});
    } else {
        wound(battle, blast->player);
    }
}
