// The play of Food Chain.
#pragma once

#include "arena.h"

#define ROUND_TICKS SECONDS(60)
#define ROUNDS_TO_WIN 2

#define FISH_SIZES 3
#define MEDIUM_BELLY 15
#define LARGE_BELLY 40
#define DASH_COST 5
#define MIGHTY_TICKS SECONDS(5) // After a big glimmer.
#define FISH_POINTS 40
#define LEADER_POINTS 80

void food_chain_begin_round(struct arena *arena);
// Call it before each tick, with the button of each seat.
void food_chain_read_fire(struct arena *arena, int seat, bool held);
void food_chain_tick(struct arena *arena);

// Those with the most points in this round.
seat_set food_chain_leaders(const struct arena *arena);
// Those who have won the match; none while it goes on.
seat_set food_chain_winners(const struct arena *arena);
int food_chain_speed(const struct fish *fish);

static inline int size_for_belly(int belly)
{
    return (belly >= MEDIUM_BELLY) + (belly >= LARGE_BELLY);
}

// A fish eats any of a lower rank.
static inline int fish_rank(const struct fish *fish)
{
    return fish->mighty_ticks > 0 ? FISH_SIZES : size_for_belly(fish->belly);
}
