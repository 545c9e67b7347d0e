// Launching missiles, and following them until they burst.
#include "missiles.h"

#include "../ammunition.h"
#include "../blasts.h"
#include "../bunkers.h"
#include "../prizes/capsules.h"

#define MISSILE_RADIUS 1
#define HOMING_REACH 22
#define HOMING_REACH_PER_RANK 8
#define TRIPLE_SPREAD UNITS(34)

int32_t missile_speed(const struct field *field)
{
    return field_stretch(field, SPEED(450));
}

static struct missile *free_missile(struct battle *battle)
{
    for (int i = 0; i < battle->edition.missiles; i++) {
        if (!battle->missiles[i].body.live) {
            return &battle->missiles[i];
        }
    }
    return NULL;
}

struct missile *missile_launch(struct battle *battle, int seat, struct vector goal)
{
    int from = ammunition_bunker(battle, goal);
    struct missile *missile = free_missile(battle);
    if (from < 0 || !missile) {
        return NULL;
    }
    struct vector muzzle = bunker_muzzle(&battle->bunkers[from]);
    *missile = (struct missile){body_placed(muzzle, UNITS(MISSILE_RADIUS)), goal, seat};
    battle_report(
        battle, (struct event){.kind = EVENT_LAUNCH, .at = muzzle, .detail = from, .player = seat});
    return missile;
}

void missile_fire(struct battle *battle, int seat)
{
    struct player *player = &battle->players[seat];
    struct vector goal = player->sight.at;
    struct missile *missile =
        ammunition_left(battle, seat) > 0 ? missile_launch(battle, seat, goal) : NULL;
    if (!missile) {
        battle_report(battle, (struct event){.kind = EVENT_NO_SHOT, .at = goal, .player = seat});
        return;
    }
    // Outside a level, shots are free.
    missile->paid_for = battle->stage == STAGE_PLAY;
    missile->wide = has_power(player, POWER_WIDE);
    if (missile->paid_for) {
        player->record.level_shots++;
        ammunition_spend(battle, seat, ammunition_bunker(battle, goal));
    }
    for (int side = -1; side <= 1 && has_power(player, POWER_TRIPLE) && missile->paid_for;
         side += 2) {
        missile_launch(
            battle, seat,
            (struct vector){clamp_int(goal.x + side * TRIPLE_SPREAD, 0, UNITS(battle->field.width)),
                            goal.y});
    }
}

static int32_t first_contact(const struct battle *battle, const struct body *missile)
{
    int32_t first = min_int(body_contact(missile, &battle->saucer.body),
                            body_contact(missile, &battle->boss.body));
    for (int i = 0; i < TAIL_LENGTH; i++) {
        first = min_int(first, body_contact(missile, &battle->boss.tail[i]));
    }
    for (int i = 0; i < battle->edition.hazards; i++) {
        first = min_int(first, body_contact(missile, &battle->hazards[i].body));
    }
    return first;
}

// With the upgrade, a missile makes for the hazard that is nearest to where it was aimed.
static struct vector homing_goal(const struct battle *battle, struct vector goal)
{
    int rank = battle->ranks[UPGRADE_HOMING];
    int32_t least = UNITS(HOMING_REACH + HOMING_REACH_PER_RANK * rank);
    struct vector nearest = goal;
    for (int i = 0; i < battle->edition.hazards && rank > 0; i++) {
        const struct body *body = &battle->hazards[i].body;
        int32_t distance = body->live ? vector_distance(body->at, goal) : INT32_MAX;
        if (distance < least) {
            least = distance;
            nearest = body_ahead(body, 6);
        }
    }
    return nearest;
}

static void fly(struct battle *battle, struct missile *missile)
{
    struct body *body = &missile->body;
    int32_t speed = missile_speed(&battle->field);
    struct vector goal = homing_goal(battle, missile->goal);
    goal = (struct vector){clamp_int(goal.x, 0, UNITS(battle->field.width)),
                           clamp_int(goal.y, 0, UNITS(battle->field.ground))};
    int32_t distance = vector_distance(body->at, goal);
    body_aim(body, goal, min_int(distance, speed));
    body_step(body);

    int32_t contact = first_contact(battle, body);
    if (contact != NO_CONTACT || distance <= speed) {
        struct vector at = body_during_step(body, min_int(contact, FIXED_ONE));
        body->live = false;
        struct blast *blast = blast_start(battle, at, missile->player);
        blast->refundable = missile->paid_for;
        blast->full_radius = UNITS(missile->wide ? WIDE_RADIUS : BLAST_RADIUS);
        battle_report(battle,
                      (struct event){.kind = EVENT_BLAST, .at = at, .player = missile->player});
    }
}

void missiles_tick(struct battle *battle)
{
    for (int i = 0; i < battle->edition.missiles; i++) {
        if (battle->missiles[i].body.live) {
            fly(battle, &battle->missiles[i]);
        }
    }
}
