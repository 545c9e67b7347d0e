// Launching missiles, and following them until they burst.
#include "missiles.h"

#include "../ammunition.h"
#include "../blasts.h"
#include "../bunkers.h"

#define MISSILE_RADIUS 1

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

void missile_fire(struct battle *battle, int seat)
{
    struct vector goal = battle->players[seat].sight.at;
    int from = ammunition_bunker(battle, goal);
    struct missile *missile = free_missile(battle);
    if (from < 0 || !missile || ammunition_left(battle, seat) == 0) {
        battle_report(battle, (struct event){.kind = EVENT_NO_SHOT, .at = goal, .player = seat});
        return;
    }
    // Until the level begins, shots are free practice.
    bool paid_for = battle->stage == STAGE_PLAY;
    struct vector muzzle = bunker_muzzle(&battle->bunkers[from]);
    *missile = (struct missile){body_placed(muzzle, UNITS(MISSILE_RADIUS)), goal, seat, paid_for};
    battle_report(
        battle, (struct event){.kind = EVENT_LAUNCH, .at = muzzle, .detail = from, .player = seat});
    if (paid_for) {
        battle->players[seat].record.level_shots++;
        ammunition_spend(battle, seat, from);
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

static void fly(struct battle *battle, struct missile *missile)
{
    struct body *body = &missile->body;
    int32_t speed = missile_speed(&battle->field);
    int32_t distance = vector_distance(body->at, missile->goal);
    body_aim(body, missile->goal, min_int(distance, speed));
    body_step(body);

    int32_t contact = first_contact(battle, body);
    if (contact != NO_CONTACT || distance <= speed) {
        struct vector at = body_during_step(body, min_int(contact, FIXED_ONE));
        body->live = false;
        blast_start(battle, at, missile->player)->refundable = missile->paid_for;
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
