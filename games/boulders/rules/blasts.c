// What a blast does to each thing that it touches, and whom that pays.
#include "blasts.h"

#include "ammunition.h"
#include "attack/boss.h"
#include "attack/hazards.h"
#include "attack/saucer.h"
#include "levels.h"
#include "prizes/capsules.h"
#include "score.h"

// A hazard that is destroyed this near the ground counts as a close save.
#define CLOSE_SAVE_HEIGHT UNITS(50)
#define FIRST_RADIUS 3

static int32_t radius_at_age(const struct blast *blast)
{
    int32_t growth = blast->full_radius - UNITS(FIRST_RADIUS);
    int32_t growing = growth * blast->age / BLAST_GROWTH_TICKS;
    int32_t shrinking = growth * (BLAST_TICKS - blast->age) / BLAST_SHRINK_TICKS;
    return UNITS(FIRST_RADIUS) + min_int(growth, min_int(growing, shrinking));
}

// A shot must always burst, so in a full pool the oldest blast gives way.
static struct blast *blast_to_use(struct battle *battle)
{
    struct blast *oldest = &battle->blasts[0];
    for (int i = 0; i < battle->edition.blasts; i++) {
        struct blast *blast = &battle->blasts[i];
        if (!blast->body.live) {
            return blast;
        }
        if (blast->age > oldest->age) {
            oldest = blast;
        }
    }
    return oldest;
}

struct blast *blast_start(struct battle *battle, struct vector at, int seat)
{
    struct blast *blast = blast_to_use(battle);
    *blast = (struct blast){
        .body = body_placed(at, UNITS(FIRST_RADIUS)),
        .serial = ++battle->blast_serial,
        .player = seat,
        .full_radius = UNITS(BLAST_RADIUS),
        .crew = SEAT(seat),
    };
    return blast;
}

// The victim of this event bursts, and carries the chain on.
static void start_burst(struct battle *battle, const struct event *victim)
{
    struct blast *burst = blast_start(battle, victim->at, victim->player);
    burst->full_radius = UNITS(BURST_RADIUS);
    burst->chain = victim->chain;
    burst->crew = victim->paid;
}

// The first thing that a shot hits earns the shot back.
static void count_hit(struct battle *battle, struct blast *blast)
{
    if (!blast->refundable) {
        return;
    }
    blast->refundable = false;
    struct record *record = &battle->players[blast->player].record;
    record->level_hits++;
    record->streak++;
    record->best_streak = max_int(record->best_streak, record->streak);
    ammunition_refund(battle, blast->player, blast->body.at);
}

static void share_with_touching_blasts(const struct battle *battle, struct blast *blast)
{
    for (int i = 0; i < battle->edition.blasts; i++) {
        if (bodies_touch(&blast->body, &battle->blasts[i].body)) {
            blast->crew |= battle->blasts[i].crew;
        }
    }
}

// Pays for the thing that the event describes, and returns the event with its place in the chain.
static struct event claim_victim(struct battle *battle, struct blast *blast, struct event event)
{
    if (battle->edition.shared_chains) {
        share_with_touching_blasts(battle, blast);
    }
    count_hit(battle, blast);
    blast->chain = min_int(blast->chain + 1, MAX_CHAIN);
    event.player = blast->player;
    event.paid = blast->crew;
    event.chain = blast->chain;
    score_reward(battle, event);
    return event;
}

// One blast cracks armour, and another must come while the crack is open. In a team, the second
// must be another player's. Returns true if the armour breaks.
static bool strike_armour(struct battle *battle, struct blast *blast, struct hazard *hazard)
{
    struct crack *crack = &hazard->crack;
    bool is_second = min_int(battle->plan.team, team_at_work(battle)) > 1
                         ? blast->player != crack->player
                         : blast->serial != crack->blast_serial;
    if (crack->ticks > 0 && is_second) {
        blast->crew |= SEAT(crack->player);
        battle->players[blast->player].record.armour_broken++;
        battle->players[crack->player].record.armour_broken += crack->player != blast->player;
        return true;
    }
    if (blast->serial > crack->blast_serial) {
        *crack = (struct crack){CRACK_TICKS, blast->player, blast->serial};
        count_hit(battle, blast);
        battle_report(battle, (struct event){.kind = EVENT_ARMOUR_CRACKED,
                                             .at = hazard->body.at,
                                             .player = blast->player});
    }
    return false;
}

static void strike_hazard(struct battle *battle, struct blast *blast, struct hazard *hazard)
{
    if (hazard->kind == ARMOURED_BOULDER && !strike_armour(battle, blast, hazard)) {
        return;
    }
    int32_t height = UNITS(battle->field.ground) - hazard->body.at.y;
    battle->players[blast->player].record.close_saves += height < CLOSE_SAVE_HEIGHT;
    struct event victim =
        claim_victim(battle, blast,
                     (struct event){.kind = EVENT_HAZARD_BROKEN,
                                    .at = hazard->body.at,
                                    .detail = hazard->kind,
                                    .points = hazard_traits[hazard->kind].points});
    if (hazard->kind == LARGE_BOULDER) {
        hazard_split(battle, hazard);
    } else {
        hazard->body.live = false;
        start_burst(battle, &victim);
    }
}

static void strike_saucer(struct battle *battle, struct blast *blast)
{
    battle->players[blast->player].record.saucers++;
    struct event victim = claim_victim(battle, blast,
                                       (struct event){.kind = EVENT_SAUCER_DOWN,
                                                      .at = battle->saucer.body.at,
                                                      .points = SAUCER_POINTS});
    start_burst(battle, &victim);
    capsule_drop(battle);
    saucer_remove(battle);
}

static void strike(struct battle *battle, struct blast *blast)
{
    for (int i = 0; i < battle->edition.hazards; i++) {
        struct hazard *hazard = &battle->hazards[i];
        if (hazard->body.live && blast->serial > hazard->spared_serial &&
            bodies_touch(&blast->body, &hazard->body)) {
            strike_hazard(battle, blast, hazard);
        }
    }
    if (bodies_touch(&blast->body, &battle->saucer.body)) {
        strike_saucer(battle, blast);
    }
    if (capsule_meet_blast(battle, blast)) {
        count_hit(battle, blast);
    }
    if (boss_meet_blast(battle, blast)) {
        count_hit(battle, blast);
    }
}

void blasts_tick(struct battle *battle)
{
    for (int i = 0; i < battle->edition.blasts; i++) {
        struct blast *blast = &battle->blasts[i];
        if (!blast->body.live) {
            continue;
        }
        blast->age++;
        blast->body.radius = radius_at_age(blast);
        blast->body.live = blast->age < BLAST_TICKS;
        if (blast->body.live && battle->stage != STAGE_DEFEAT) {
            strike(battle, blast);
        } else if (blast->refundable) {
            battle->players[blast->player].record.streak = 0; // The shot has missed.
        }
    }
}
