// Hashes the state field by field. Stored replays depend on this order.
#include "hash.h"

#include <flipcade/hash.h>

static uint64_t hash_drifter(uint64_t hash, const struct drifter *drifter)
{
    return HASH_FIELDS(hash, drifter->bearing, drifter->distance, drifter->age, drifter->at.x,
                       drifter->at.y);
}

static uint64_t hash_octopus(uint64_t hash, const struct octopus *octopus)
{
    const struct arm *arm = &octopus->arm;
    const struct helm *helm = &octopus->helm;
    const struct deeds *deeds = &octopus->deeds;
    hash =
        HASH_FIELDS(hash, arm->state, arm->pause, arm->aim, arm->heading, arm->haul, arm->length);
    for (int step = 0; step <= arm->length / FIXED_ONE; step++) {
        hash = HASH_FIELDS(hash, arm->path[step].x, arm->path[step].y);
    }
    hash = HASH_FIELDS(hash, helm->run, helm->owed, helm->follows_finger, helm->finger.x,
                       helm->finger.y);
    return HASH_FIELDS(hash, octopus->points, octopus->earlier_points, deeds->pearls_banked,
                       deeds->pearls_stolen, deeds->full_hauls, deeds->best_haul);
}

uint64_t pool_hash(const struct pool *pool)
{
    uint64_t hash =
        HASH_FIELDS(HASH_START, pool->random.state, pool->difficulty, pool->people, pool->match,
                    pool->tide, pool->stage, pool->stage_ticks, pool->owes_a_match, pool->current,
                    pool->string_wait, pool->hazard_count);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        hash = hash_octopus(hash, &pool->octopuses[seat]);
    }
    for (int i = 0; i < MAX_PEARLS; i++) {
        hash = hash_drifter(HASH_FIELDS(hash, pool->pearls[i].live), &pool->pearls[i].drift);
    }
    for (int i = 0; i < pool->hazard_count; i++) {
        hash = hash_drifter(hash, &pool->hazards[i]);
    }
    return pool->edition.version == 1
               ? hash
               : HASH_FIELDS(hash, pool->waters, pool->spotlight, pool->vent_wait);
}
