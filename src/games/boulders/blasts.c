// Blasts grow, linger and shrink. What one destroys bursts too, a link further along the chain.
#include "battle.h"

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
    for (int i = 0; i < MAX_BLASTS; i++) {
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

void blast_start(struct battle *battle, struct vector at, int player, int chain)
{
    *blast_to_use(battle) = (struct blast){
        .body = body_placed(at, UNITS(FIRST_RADIUS)),
        .serial = ++battle->blast_serial,
        .player = player,
        .full_radius = UNITS(chain == 0 ? BLAST_RADIUS : BURST_RADIUS),
        .chain = chain,
    };
}

static struct event claim_victim(struct battle *battle, struct blast *blast, struct event event)
{
    blast->chain = min_int(blast->chain + 1, MAX_CHAIN);
    event.player = blast->player;
    event.chain = blast->chain;
    battle_reward(battle, event);
    return event;
}

static void strike_hazard(struct battle *battle, struct blast *blast, struct hazard *hazard)
{
    struct event event = claim_victim(battle, blast,
                                      (struct event){.kind = EVENT_HAZARD_BROKEN,
                                                     .at = hazard->body.at,
                                                     .detail = hazard->kind,
                                                     .points = hazard_points(hazard->kind)});
    if (hazard->kind == LARGE_BOULDER) {
        hazard_split(battle, hazard);
    } else {
        hazard->body.live = false;
        blast_start(battle, event.at, event.player, event.chain);
    }
}

static void strike_saucer(struct battle *battle, struct blast *blast)
{
    struct event event = claim_victim(battle, blast,
                                      (struct event){.kind = EVENT_SAUCER_DOWN,
                                                     .at = battle->saucer.body.at,
                                                     .points = SAUCER_POINTS});
    saucer_remove(battle);
    blast_start(battle, event.at, event.player, event.chain);
}

static void strike(struct battle *battle, struct blast *blast)
{
    for (int i = 0; i < MAX_HAZARDS; i++) {
        struct hazard *hazard = &battle->hazards[i];
        if (hazard->body.live && blast->serial > hazard->spared_serial &&
            bodies_touch(&blast->body, &hazard->body)) {
            strike_hazard(battle, blast, hazard);
        }
    }
    if (bodies_touch(&blast->body, &battle->saucer.body)) {
        strike_saucer(battle, blast);
    }
    boss_meet_blast(battle, blast);
}

void blasts_tick(struct battle *battle)
{
    for (int i = 0; i < MAX_BLASTS; i++) {
        struct blast *blast = &battle->blasts[i];
        if (!blast->body.live) {
            continue;
        }
        blast->age++;
        blast->body.radius = radius_at_age(blast);
        blast->body.live = blast->age < BLAST_TICKS;
        if (blast->body.live && battle->stage != STAGE_DEFEAT) {
            strike(battle, blast);
        }
    }
}
