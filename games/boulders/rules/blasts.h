// Blasts grow, linger and shrink. What one destroys bursts too, one link further along the chain.
#pragma once

#include "state.h"

#define BLAST_RADIUS 20 // Of a missile's.
#define WIDE_RADIUS 31  // Of a missile's, with a capsule's power.
#define BURST_RADIUS 15 // Of a victim's.
#define BLAST_GROWTH_TICKS 12
#define BLAST_SHRINK_TICKS 18
#define BLAST_TICKS 66
#define MAX_CHAIN 8
// How long armour stays cracked.
#define CRACK_TICKS TICKS_PER_SECOND

// Starts a missile's blast.
struct blast *blast_start(struct battle *battle, struct vector at, int seat);
void blasts_tick(struct battle *battle);
