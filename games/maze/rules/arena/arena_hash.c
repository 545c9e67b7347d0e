// The hash of the state of Rush, Shoal or Food Chain. Stored replays hold these hashes, so the
// fields and their order are fixed for each version of the rules.
#include "../hashing.h"
#include "contest.h"

static uint64_t hash_fish(uint64_t hash, const struct fish *fish)
{
    hash = hash_hero(hash, &fish->hero);
    hash = HASH_FIELDS(hash, fish->state, fish->timer, fish->safe_ticks, fish->score,
                       fish->longest_chain, fish->rescues, fish->glimmers_eaten, fish->fish_eaten,
                       fish->wake.length, fish->recharge_ticks, fish->belly, fish->dash_ticks,
                       fish->mighty_ticks, fish->bounce_ticks, fish->fire_held, fish->round_score,
                       fish->rounds_won);
    return hash;
}

static uint64_t hash_wing(uint64_t hash, const struct wing *wing)
{
    hash = HASH_FIELDS(hash, wing->plan, wing->glimmers_left, wing->trail_end.x, wing->trail_end.y);
    for (const struct bed *bed = wing->beds; bed < wing->beds + BEDS_PER_TRAIL; bed++) {
        hash = HASH_FIELDS(hash, bed->tile.x, bed->tile.y, bed->occupied);
    }
    return hash;
}

static uint64_t hash_fields_of_version_2(uint64_t hash, const struct arena *arena)
{
    for (const struct fish *fish = arena->fish; fish < arena->fish + MAX_PLAYERS; fish++) {
        hash = HASH_FIELDS(hash, fish->best_rounds[0], fish->best_rounds[1], fish->murk_ticks);
    }
    return HASH_FIELDS(hash, arena->bombs, arena->slow_ticks, arena->slow_wait);
}

uint64_t arena_hash(const struct arena *arena)
{
    uint64_t hash = arena->set.fingerprint;
    hash = HASH_FIELDS(hash, arena->mode, arena->difficulty, arena->tall, arena->people,
                       arena->random.state, arena->ticks, arena->phase, arena->phase_ticks,
                       arena->clock, arena->freeze_ticks, arena->fright_ticks, arena->trails_laid,
                       arena->treasures_eaten, arena->speed, arena->streak.steps,
                       arena->streak.glimmers, arena->streak.idle_ticks, arena->chain, arena->lives,
                       arena->round, arena->pond, arena->big_glimmers, arena->hunter_count,
                       arena->shrimp_count);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        hash = hash_fish(hash, &arena->fish[seat]);
    }
    for (int id = 0; id < arena->hunter_count; id++) {
        const struct hunter *hunter = &arena->hunters[id];
        hash = hash_mover(hash, &hunter->mover);
        hash = HASH_FIELDS(hash, hunter->state, hunter->state_ticks, hunter->rest_ticks,
                           hunter->frightened, hunter->stunned_ticks);
    }
    for (int i = 0; i < arena->shrimp_count; i++) {
        hash = HASH_FIELDS(hash, arena->shrimps[i].seat, arena->shrimps[i].along,
                           arena->shrimps[i].age);
    }
    hash = hash_wing(hash, &arena->wings[0]);
    hash = hash_wing(hash, &arena->wings[1]);
    for (int y = 0; y < arena->maze.rows; y++) {
        hash = hash_number(hash, (int64_t)arena->glimmers[y], 8);
    }
    return arena->edition.version >= 2 ? hash_fields_of_version_2(hash, arena) : hash;
}
