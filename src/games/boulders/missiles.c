#include "battle.h"

#define MISSILE_RADIUS 1

static struct missile *free_missile(struct battle *battle)
{
    for (int i = 0; i < MAX_MISSILES; i++) {
        if (!battle->missiles[i].body.live) {
            return &battle->missiles[i];
        }
    }
    return NULL;
}

void missile_fire(struct battle *battle, int player)
{
    struct vector goal = battle->players[player].sight.at;
    int from = bunker_to_fire(battle, goal);
    struct missile *missile = free_missile(battle);
    if (from < 0 || !missile) {
        battle_report(battle, (struct event){.kind = EVENT_NO_SHOT, .at = goal, .player = player});
        return;
    }
    struct vector muzzle = bunker_muzzle(&battle->bunkers[from]);
    *missile = (struct missile){body_placed(muzzle, UNITS(MISSILE_RADIUS)), goal, player};
    battle_report(
        battle,
        (struct event){.kind = EVENT_LAUNCH, .at = muzzle, .detail = from, .player = player});

    // Until the level begins, shots are free practice.
    if (battle->stage == STAGE_PLAY) {
        battle->bunkers[from].shots--;
        if (bunkers_shots(battle) == LOW_SHOTS) {
            battle_report(battle, (struct event){.kind = EVENT_SHOTS_LOW});
        }
    }
}

static int32_t first_contact(const struct battle *battle, const struct body *missile)
{
    int32_t first = min_int(body_contact(missile, &battle->saucer.body),
                            body_contact(missile, &battle->boss.body));
    for (int i = 0; i < TAIL_LENGTH; i++) {
        first = min_int(first, body_contact(missile, &battle->boss.tail[i]));
    }
    for (int i = 0; i < MAX_HAZARDS; i++) {
        first = min_int(first, body_contact(missile, &battle->hazards[i].body));
    }
    return first;
}

static void fly(struct battle *battle, struct missile *missile)
{
    struct body *body = &missile->body;
    int32_t distance = vector_distance(body->at, missile->goal);
    body_aim(body, missile->goal, min_int(distance, MISSILE_SPEED));
    body_step(body);

    int32_t contact = first_contact(battle, body);
    if (contact != NO_CONTACT || distance <= MISSILE_SPEED) {
        struct vector at = body_during_step(body, min_int(contact, FIXED_ONE));
        body->live = false;
        blast_start(battle, at, missile->player, 0);
        battle_report(battle,
                      (struct event){.kind = EVENT_BLAST, .at = at, .player = missile->player});
    }
}

void missiles_tick(struct battle *battle)
{
    for (int i = 0; i < MAX_MISSILES; i++) {
        if (battle->missiles[i].body.live) {
            fly(battle, &battle->missiles[i]);
        }
    }
}
