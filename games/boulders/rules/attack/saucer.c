// A saucer comes from either side while boulders are still due, and flees when the level ends.
#include "saucer.h"

#include "../levels.h"
#include "../prizes/capsules.h"
#include "hazards.h"
#include <stdlib.h>

#define SAUCER_RADIUS 9
#define SLOWEST SPEED(40)
#define FLIGHT_SPEED SPEED(240)

static int ticks_to_next_bomb(struct battle *battle)
{
    int mean = battle->plan.bomb_ticks;
    return random_between(&battle->random, mean / 2, mean * 3 / 2);
}

static void appear(struct battle *battle)
{
    struct saucer *saucer = &battle->saucer;
    bool from_left = random_one_in(&battle->random, 2);
    struct vector at = {
        UNITS(from_left ? -SAUCER_RADIUS : battle->field.width + SAUCER_RADIUS),
        field_stretch(&battle->field, UNITS(random_between(&battle->random, 40, 80)))};
    saucer->body = body_placed(at, UNITS(SAUCER_RADIUS));
    saucer->body.velocity.x =
        (from_left ? 1 : -1) * field_narrow(&battle->field, SLOWEST + battle->plan.fall_speed / 3);
    saucer->wait = ticks_to_next_bomb(battle);
    saucer->has_capsule = battle->edition.prizes;
}

void saucer_remove(struct battle *battle)
{
    battle->saucer = (struct saucer){.wait = battle->plan.saucer_ticks};
}

void saucer_tick(struct battle *battle)
{
    struct saucer *saucer = &battle->saucer;
    struct body *body = &saucer->body;
    if (!body->live) {
        if (battle->stage == STAGE_PLAY && battle->plan.saucer_ticks > 0 &&
            battle->boulders_to_come > 0 && --saucer->wait <= 0) {
            appear(battle);
        }
        return;
    }
    if (battle->stage != STAGE_PLAY || level_has_boss(battle->level)) {
        body->velocity.x = sign_int(body->velocity.x) * FLIGHT_SPEED;
    }
    body_step(body);
    if (abs(body->at.x - UNITS(battle->field.width) / 2) < UNITS(battle->field.width) / 6) {
        capsule_drop(battle);
    }
    if (body->at.x < -body->radius || body->at.x > UNITS(battle->field.width) + body->radius) {
        saucer_remove(battle);
    } else if (battle->stage == STAGE_PLAY && --saucer->wait <= 0) {
        hazard_drop_bomb(battle, (struct vector){body->at.x, body->at.y + body->radius});
        saucer->wait = ticks_to_next_bomb(battle);
    }
}
