// Moves the hunters, which are the chasers of Rush, Shoal and Food Chain.
#pragma once

#include "arena.h"

#define HUNTER_KINDS 4
#define SPARE_HUNTERS 3 // In Rush and Shoal, besides one for each fish.
#define STUN_TICKS SECONDS(2)

// Adds one, which comes out after a rest.
void hunters_add(struct arena *arena, int rest_ticks);
// Once a tick.
void hunters_run_timers(struct arena *arena);
// One sub-step, after the fish in the seats of `prey`.
void hunters_advance(struct arena *arena, seat_set prey);
// Turns them all round, and makes them harmless for a while.
void hunters_frighten(struct arena *arena, int ticks);
// Turns one into a pair of eyes that goes home.
void hunter_send_home(struct hunter *hunter);
// Its speed while it roams, outside the tunnels.
int hunter_speed(const struct arena *arena, const struct hunter *hunter);

static inline bool hunter_is_deadly(const struct hunter *hunter)
{
    return hunter->state == HUNTER_ROAMING && !hunter->frightened && hunter->stunned_ticks == 0;
}
