// The hash of a classic game's state. Stored replays hold these hashes, so the fields and their
// order are fixed for version 1 of the rules.
#include "../hashing.h"
#include "match.h"

static void hash_board(uint64_t *hash, const struct board *board)
{
    HASH_ARRAY(hash, board->dots);
    HASH_FIELDS(hash, board->dots_left);
    HASH_ARRAY(hash, board->own_counts);
    HASH_FIELDS(hash, board->life_lost);
}

static void hash_level(uint64_t *hash, const struct level *level)
{
    HASH_FIELDS(hash, level->hero_speed, level->hero_fright_speed, level->chaser_speed,
                level->chaser_fright_speed, level->tunnel_speed);
    HASH_ARRAY(hash, level->hurry_dots);
    HASH_ARRAY(hash, level->hurry_speeds);
    HASH_FIELDS(hash, level->fright_ticks);
    HASH_ARRAY(hash, level->wave_ends);
    HASH_ARRAY(hash, level->own_limits);
    HASH_ARRAY(hash, level->shared_limits);
    HASH_FIELDS(hash, level->idle_limit, level->bonus_kind);
    HASH_ARRAY(hash, level->bonus_dots);
}

static void hash_round(uint64_t *hash, const struct round *round)
{
    hash_level(hash, &round->level);
    hash_board(hash, &round->board);
    hash_hero(hash, &round->hero);
    for (const struct chaser *chaser = round->chasers; chaser < round->chasers + CHASERS;
         chaser++) {
        hash_mover(hash, &chaser->mover);
        HASH_FIELDS(hash, chaser->state, chaser->planned, chaser->frightened, chaser->reversing,
                    chaser->tiles_homeward);
    }
    HASH_FIELDS(hash, round->random.state, round->clock, round->wave, round->fright, round->chain,
                round->meal_ticks, round->meal, round->counting_shared, round->shared_count,
                round->idle_ticks, round->hurry_suspended, round->bonus_ticks,
                round->bonus_score_ticks, round->events, round->points);
}

uint64_t maze_match_hash(const struct match *match)
{
    uint64_t hash = match->set.fingerprint;
    HASH_FIELDS(&hash, match->seed, match->player_count, match->first_level, match->first_lives,
                match->extra_life_score, match->difficulty);
    for (int i = 0; i < CLASSIC_PLAYERS; i++) {
        const struct player *player = &match->players[i];
        HASH_FIELDS(&hash, player->score, player->level, player->lives, player->had_extra_life);
        hash_board(&hash, &player->board);
    }
    hash_round(&hash, &match->round);
    HASH_FIELDS(&hash, match->turn, match->phase, match->phase_ticks, match->rounds_begun,
                match->maze_is_new, match->fire_held, match->ticks);
    return hash;
}
