// The lines of shrimps that follow the fish in Rush and Shoal.
#pragma once

#include "arena.h"

// A shrimp is harmless for this long, while it swims from its bed to the end of the line.
#define SHRIMP_WAKING_TICKS 30
#define SHRIMP_SPACING (9 * STRIDE) // Along a wake.

// Call it when a fish enters a tile, or is put on one.
void shrimps_extend_wake(struct fish *fish);
// Returns false if there are too many already.
bool shrimps_wake(struct arena *arena, int seat, struct spot bed);
// Once a tick.
void shrimps_advance(struct arena *arena);
void shrimps_remove(struct arena *arena, int index);
// Removes all that follow one fish.
void shrimps_disperse(struct arena *arena, int seat);

// Where a shrimp that is `along` a wake is, and where it is heading.
struct mover shrimp_mover(const struct arena *arena, int seat, int32_t along);

static inline struct spot wake_tile(const struct wake *wake, int index)
{
    return (struct spot){wake->x[index % WAKE_TILES], wake->y[index % WAKE_TILES]};
}
