// Which capsule comes next, and what each does.
#include "capsules.h"

#include "../bunkers.h"

#define FLOATING_SPEED SPEED(24)
#define EDGE_ROOM 24

static bool needs_repair(const struct battle *battle)
{
    int armour = 0;
    for (int i = 0; i < BUNKER_COUNT; i++) {
        armour += battle->bunkers[i].armour;
    }
    return armour <= BUNKER_COUNT * BUNKER_ARMOUR - 2;
}

void capsule_drop(struct battle *battle)
{
    struct capsule *capsule = &battle->capsule;
    if (!battle->saucer.has_capsule || capsule->body.live) {
        return;
    }
    // Never the same twice, and no repair where nothing is broken.
    int kinds = needs_repair(battle) ? POWER_KINDS : POWER_REPAIR;
    struct vector at = battle->saucer.body.at;
    at.x = clamp_int(at.x, UNITS(EDGE_ROOM), UNITS(battle->field.width - EDGE_ROOM));
    *capsule =
        (struct capsule){body_placed(at, UNITS(CAPSULE_RADIUS)),
                         (capsule->power + random_between(&battle->random, 1, kinds - 1)) % kinds,
                         battle->blast_serial};
    capsule->body.velocity.y = field_stretch(&battle->field, FLOATING_SPEED);
    battle->saucer.has_capsule = false;
    battle_report(battle, (struct event){.kind = EVENT_CAPSULE_DROPPED, .at = at});
}

void capsules_tick(struct battle *battle)
{
    struct body *body = &battle->capsule.body;
    if (body->live) {
        body_step(body);
        body->live = body->at.y < UNITS(battle->field.ground - CAPSULE_RADIUS);
    }
    battle->slow_ticks = max_int(battle->slow_ticks - 1, 0);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        battle->players[seat].power_ticks = max_int(battle->players[seat].power_ticks - 1, 0);
    }
}

// A ruin is rebuilt. If there is none, every dome is made whole.
static void repair(struct battle *battle)
{
    if (!bunker_rebuild(battle)) {
        for (int i = 0; i < BUNKER_COUNT; i++) {
            bunker_mend(battle, i, BUNKER_ARMOUR);
        }
    }
}

bool capsule_meet_blast(struct battle *battle, const struct blast *blast)
{
    struct capsule *capsule = &battle->capsule;
    if (blast->serial <= capsule->spared_serial || !bodies_touch(&blast->body, &capsule->body)) {
        return false;
    }
    capsule->body.live = false;
    if (capsule->power == POWER_REPAIR) {
        repair(battle);
    } else if (capsule->power == POWER_SLOW) {
        battle->slow_ticks = SLOW_TICKS;
    } else {
        battle->players[blast->player].power = capsule->power;
        battle->players[blast->player].power_ticks = POWER_TICKS;
    }
    battle_report(battle, (struct event){EVENT_CAPSULE_TAKEN, capsule->body.at, capsule->power,
                                         blast->player});
    return true;
}
