// What happens at the cabinet, as lines of JSON for `flipcade events`. docs/contests.md lists them.
#pragma once

#include "cabinet.h"
#include "lineup.h"
#include "records/filing.h"

// Each does nothing if the setup has no listener.
void event_coin(const struct cabinet_setup *setup, int slot, int64_t credits);
void event_choice(const struct cabinet_setup *setup, struct order order);
void event_start(const struct cabinet_setup *setup, const struct session *session, seat_set seats);
void event_join(const struct cabinet_setup *setup, int seat);
void event_high_score(const struct cabinet_setup *setup, int seat, const char *table, int rank,
                      int32_t points);
// `seat_of` is by player.
void event_ending(const struct cabinet_setup *setup, const struct session *session,
                  const int seat_of[MAX_PLAYERS]);
