// The play of Food Chain.
#pragma once

#include "arena.h"

#define ROUNDS_TO_WIN 2
#define MIGHTY_TICKS SECONDS(5) // After a big glimmer.
#define WINNERS_MARGIN 100

void food_chain_begin_round(struct arena *arena);
// For a press of fire.
void food_chain_dash(struct arena *arena, int seat);
void food_chain_end_round(struct arena *arena);
void food_chain_tick(struct arena *arena);

// Those with the most points in this round.
seat_set food_chain_leaders(const struct arena *arena);
// Those who have won the match; none while it goes on.
seat_set food_chain_winners(const struct arena *arena);
int food_chain_speed(const struct arena *arena, const struct fish *fish);

static inline int size_for_belly(const struct arena *arena, int belly)
{
    return (belly >= arena->edition.medium_belly) + (belly >= arena->edition.large_belly);
}

// A fish eats any of a lower rank.
static inline int fish_rank(const struct arena *arena, const struct fish *fish)
{
    return fish->mighty_ticks > 0 ? FISH_SIZES : size_for_belly(arena, fish->belly);
}
