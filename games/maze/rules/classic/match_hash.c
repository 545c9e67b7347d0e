// The hash of a classic game's state. Stored replays hold these hashes, so the fields and their
// order are fixed for version 1 of the rules.
#include "../hashing.h"
#include "match.h"

static uint64_t hash_board(uint64_t hash, const struct board *board)
{
    hash = HASH_ARRAY(hash, board->dots);
    hash = HASH_FIELDS(hash, board->dots_left);
    hash = HASH_ARRAY(hash, board->own_counts);
    hash = HASH_FIELDS(hash, board->life_lost);
    return hash;
}

static uint64_t hash_level(uint64_t hash, const struct level *level)
{
    hash = HASH_FIELDS(hash, level->hero_speed, level->hero_fright_speed, level->chaser_speed,
                       level->chaser_fright_speed, level->tunnel_speed);
    hash = HASH_ARRAY(hash, level->hurry_dots);
    hash = HASH_ARRAY(hash, level->hurry_speeds);
    hash = HASH_FIELDS(hash, level->fright_ticks);
    hash = HASH_ARRAY(hash, level->wave_ends);
    hash = HASH_ARRAY(hash, level->own_limits);
    hash = HASH_ARRAY(hash, level->shared_limits);
    hash = HASH_FIELDS(hash, level->idle_limit, level->bonus_kind);
    hash = HASH_ARRAY(hash, level->bonus_dots);
    return hash;
}

static uint64_t hash_round(uint64_t hash, const struct round *round)
{
    hash = hash_level(hash, &round->level);
    hash = hash_board(hash, &round->board);
    hash = hash_hero(hash, &round->hero);
    for (const struct chaser *chaser = round->chasers; chaser < round->chasers + CHASERS;
         chaser++) {
        hash = hash_mover(hash, &chaser->mover);
        hash = HASH_FIELDS(hash, chaser->state, chaser->planned, chaser->frightened,
                           chaser->reversing, chaser->tiles_homeward);
    }
    hash = HASH_FIELDS(hash, round->random.state, round->clock, round->wave, round->fright,
                       round->chain, round->meal_ticks, round->meal, round->counting_shared,
                       round->shared_count, round->idle_ticks, round->hurry_suspended,
                       round->bonus_ticks, round->bonus_score_ticks, round->events, round->points);
    return hash;
}

uint64_t maze_match_hash(const struct match *match)
{
    uint64_t hash = match->set.fingerprint;
    hash = HASH_FIELDS(hash, match->seed, match->player_count, match->first_level,
                       match->first_lives, match->extra_life_score, match->difficulty);
    for (int i = 0; i < CLASSIC_PLAYERS; i++) {
        const struct player *player = &match->players[i];
        hash =
            HASH_FIELDS(hash, player->score, player->level, player->lives, player->had_extra_life);
        hash = hash_board(hash, &player->board);
    }
    hash = hash_round(hash, &match->round);
    hash = HASH_FIELDS(hash, match->turn, match->phase, match->phase_ticks, match->rounds_begun,
                       match->maze_is_new, match->fire_held, match->ticks);
    return hash;
}
