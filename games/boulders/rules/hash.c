// Hashes the state field by field. First come the fields of version 1, in the order and with the
// pool sizes that its replays depend on. Later editions go on with the fields that they added.
#include "hash.h"

#include <flipcade/hash.h>

#define ADD(hash, ...) (*(hash) = HASH_FIELDS(*(hash), __VA_ARGS__))

static void add_body(uint64_t *hash, const struct body *body)
{
    ADD(hash, body->live, body->radius, body->at.x, body->at.y, body->was.x, body->was.y,
        body->velocity.x, body->velocity.y);
}

static void add_course(uint64_t *hash, const struct battle *battle)
{
    const struct level_plan *plan = &battle->plan;
    ADD(hash, battle->seed, seat_count(battle->seats), battle->first_level, battle->lives,
        battle->extra_life_score, battle->difficulty);
    ADD(hash, battle->random.state, battle->stage, battle->stage_ticks, battle->level);
    ADD(hash, plan->boulders, plan->fall_speed, plan->volley_size, plan->volley_ticks,
        plan->large_percent, plan->crumbling_percent, plan->saucer_ticks, plan->bomb_ticks,
        plan->seeker_percent, plan->multiplier);
    ADD(hash, battle->boulders_to_come, battle->volley_wait, battle->reload_ticks,
        battle->blast_serial, battle->spares_earned, battle->spare_bunkers);
}

static void add_pools(uint64_t *hash, const struct battle *battle)
{
    for (int i = 0; i < battle->edition.seats; i++) {
        const struct player *player = &battle->players[i];
        add_body(hash, &player->sight);
        ADD(hash, player->run.x, player->run.y, player->firing, player->score);
    }
    for (int i = 0; i < BUNKER_COUNT; i++) {
        const struct bunker *bunker = &battle->bunkers[i];
        add_body(hash, &bunker->body);
        ADD(hash, bunker->armour, bunker->shots);
    }
    for (int i = 0; i < battle->edition.hazards; i++) {
        const struct hazard *hazard = &battle->hazards[i];
        add_body(hash, &hazard->body);
        ADD(hash, hazard->kind, hazard->goal.x, hazard->goal.y, hazard->speed,
            hazard->crumble_level, hazard->spared_serial);
    }
    for (int i = 0; i < battle->edition.missiles; i++) {
        const struct missile *missile = &battle->missiles[i];
        add_body(hash, &missile->body);
        ADD(hash, missile->goal.x, missile->goal.y, missile->player);
    }
    for (int i = 0; i < battle->edition.blasts; i++) {
        const struct blast *blast = &battle->blasts[i];
        add_body(hash, &blast->body);
        ADD(hash, blast->serial, blast->player, blast->age, blast->full_radius, blast->chain,
            blast->has_hit_boss);
    }
}

static void add_boss(uint64_t *hash, const struct boss *boss)
{
    add_body(hash, &boss->body);
    for (int i = 0; i < TAIL_LENGTH; i++) {
        add_body(hash, &boss->tail[i]);
    }
    ADD(hash, boss->kind, boss->mood, boss->mood_ticks, boss->mood_hits, boss->health,
        boss->full_health, boss->flinch, boss->vengeful, boss->age, boss->wait, boss->goal.x,
        boss->goal.y, boss->target);
}

static void add_fields_of_version_2(uint64_t *hash, const struct battle *battle)
{
    ADD(hash, battle->seats, battle->field.width, battle->plan.team, battle->plan.armoured_one_in,
        battle->plan.spare_cost_percent, battle->spare_savings, battle->spare_savings >> 32);
    for (int i = 0; i < battle->edition.seats; i++) {
        const struct player *player = &battle->players[i];
        const struct record *record = &player->record;
        ADD(hash, player->shots, player->refill_ticks, record->level_shots, record->level_hits,
            record->streak, record->best_streak, record->best_chain, record->saucers,
            record->armour_broken, record->close_saves);
    }
    for (int i = 0; i < battle->edition.hazards; i++) {
        const struct crack *crack = &battle->hazards[i].crack;
        ADD(hash, crack->ticks, crack->player, crack->blast_serial);
    }
    for (int i = 0; i < battle->edition.missiles; i++) {
        ADD(hash, battle->missiles[i].paid_for);
    }
    for (int i = 0; i < battle->edition.blasts; i++) {
        ADD(hash, battle->blasts[i].crew, battle->blasts[i].refundable);
    }
}

static void add_fields_of_version_3(uint64_t *hash, const struct battle *battle)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        const struct player *player = &battle->players[seat];
        ADD(hash, player->idle_ticks, player->power, player->power_ticks);
    }
    for (int i = 0; i < battle->edition.missiles; i++) {
        ADD(hash, battle->missiles[i].wide);
    }
    add_body(hash, &battle->capsule.body);
    ADD(hash, battle->capsule.power, battle->capsule.spared_serial, battle->saucer.has_capsule,
        battle->slow_ticks, battle->ranks[UPGRADE_HOMING], battle->ranks[UPGRADE_SENTRY],
        battle->ranks[UPGRADE_MENDING], battle->sentry_ticks, battle->mending_ticks);
}

uint64_t battle_hash(const struct battle *battle)
{
    const struct tally *tally = &battle->tally;
    uint64_t hash = HASH_START;
    add_course(&hash, battle);
    add_pools(&hash, battle);
    add_body(&hash, &battle->saucer.body);
    ADD(&hash, battle->saucer.wait);
    add_boss(&hash, &battle->boss);
    ADD(&hash, tally->step, tally->wait, tally->shots, tally->bunkers, tally->rebuilt);
    if (battle->edition.version >= 2) {
        add_fields_of_version_2(&hash, battle);
    }
    if (battle->edition.version >= 3) {
        add_fields_of_version_3(&hash, battle);
    }
    return hash;
}
