// A game of Pearl Snatch from start to end. This is all that the cabinet's side needs of the rules.
#pragma once

#include "state.h"

#define MATCH_COUNT 3
#define READY_TICKS 100
#define TIDE_TICKS (40 * TICKS_PER_SECOND)
#define COUNTDOWN_SECONDS 5
#define VERDICT_TICKS 240

void pool_start(struct pool *pool, const struct game_options *options);
void pool_tick(struct pool *pool, const struct game_input *input);
struct game_status pool_status(const struct pool *pool);

// Those with the most points in this match.
seat_set pool_leaders(const struct pool *pool);
// Whether another match follows this one, were it to end now.
bool pool_plays_on(const struct pool *pool);
