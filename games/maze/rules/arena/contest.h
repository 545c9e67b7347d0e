// A whole game of Rush, Shoal or Food Chain, from the count-in to the ending.
#pragma once

#include "arena.h"

#define ARENA_READY_TICKS 150
#define ROUND_OVER_TICKS 170
#define ENDING_TICKS 170

// Fails only on a bad maze.
bool arena_begin(struct arena *arena, enum arena_mode mode, const struct game_options *options,
                 const struct game_content *content, struct error *error);
void arena_tick(struct arena *arena, const struct game_input *input);
struct game_status arena_status(const struct arena *arena);
uint64_t arena_hash(const struct arena *arena);

// Where a person may join now.
seat_set arena_open_seats(const struct arena *arena);
