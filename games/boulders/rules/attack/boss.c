// What all bosses have in common: arriving, towing a tail, being hurt and dying.
#include "boss.h"

#include "../levels.h"
#include "../score.h"
#include "boss_kinds.h"
#include "boss_moves.h"
#include "hazards.h"

#define ARRIVAL_SPEED SPEED(80)
#define RETREAT_SPEED SPEED(140)
#define REELING_TICKS 70
// After this long, what the boss drops falls ever faster.
#define PATIENCE_TICKS (90 * TICKS_PER_SECOND)
#define OLDEST (10 * 60 * TICKS_PER_SECOND)
// Each return of the same boss is tougher, up to this many.
#define MAX_RETURNS 3

void boss_start(struct battle *battle)
{
    enum boss_kind kind = level_boss(battle->level);
    const struct boss_traits *traits = &boss_traits[kind];
    int returns = min_int((battle->level - 1) / (BOSS_EVERY * BOSS_KINDS), MAX_RETURNS);
    int for_partners = (battle->plan.team - 1) * battle->edition.each_partner.boss_health_thirds;
    int health = traits->health * (3 + returns + for_partners) / 3;
    struct vector home = boss_home(&battle->field);
    struct vector above = {home.x, -UNITS(traits->radius)};
    battle->boss = (struct boss){
        .body = body_placed(above, UNITS(traits->radius)),
        .kind = kind,
        .mood = ARRIVING,
        .health = health,
        .full_health = health,
        .goal = home,
    };
    for (int i = 0; i < TAIL_LENGTH && traits->tail_radius > 0; i++) {
        battle->boss.tail[i] = body_placed(above, UNITS(traits->tail_radius));
    }
    battle_report(battle, (struct event){.kind = EVENT_BOSS_ARRIVES});
}

bool boss_is_shielded(const struct boss *boss)
{
    if (boss_traits[boss->kind].shielded_unless_warning) {
        return boss->mood != WARNING;
    }
    return boss->mood == ARRIVING || boss->mood == REELING || boss->mood == DYING;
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
    const struct boss_traits *traits = &boss_traits[boss->kind];
    switch (boss->mood) {
    case ARRIVING:
        if (boss_fly(boss, ARRIVAL_SPEED)) {
            boss_enter_mood(battle, ROAMING);
        }
        break;
    case ROAMING:
        traits->roam(battle);
        break;
    case WARNING:
        boss_fly(boss, ARRIVAL_SPEED);
        traits->warn(battle);
        break;
    case ATTACKING:
        traits->attack(battle);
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
        boss->goal = boss_home(&battle->field);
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
    score_reward(battle, (struct event){.kind = beaten ? EVENT_BOSS_DOWN : EVENT_BOSS_HIT,
                                        .at = boss->body.at,
                                        .player = player,
                                        .paid = SEAT(player),
                                        .points = beaten ? BOSS_POINTS : BOSS_HIT_POINTS});
    if (beaten) {
        boss_enter_mood(battle, DYING);
        hazards_disarm(battle);
    } else if (boss_phase(boss) != phase) {
        boss->vengeful = true;
        boss_enter_mood(battle, REELING);
    }
}

// A blast counts once. One that comes during a flinch counts after it, so no quick shot is wasted.
bool boss_meet_blast(struct battle *battle, struct blast *blast)
{
    struct boss *boss = &battle->boss;
    if (blast->has_hit_boss || boss->flinch > 0 || boss->mood == DYING ||
        !bodies_touch(&blast->body, &boss->body)) {
        return false;
    }
    blast->has_hit_boss = true;
    if (boss_is_shielded(boss)) {
        battle_report(battle, (struct event){.kind = EVENT_BOSS_SHIELDED, .at = blast->body.at});
        return false;
    }
    wound(battle, blast->player);
    return true;
}
