// Decides what day it is, from a wall clock that may be missing, stopped or wrong.
#pragma once

#include "base/wall_clock.h"
#include "ledger/records.h"

struct calendar {
    bool has_started;
    bool battery_is_flat;
    bool was_set;         // In this boot, perhaps while the program was running before.
    int64_t latest_local; // So that the end of summer time does not bring yesterday back.
    int today;            // NO_DAY while the clock cannot be trusted.
};

// A day begins at `first_hour`. Notes in `record` what the next start needs.
void calendar_advance(struct calendar *calendar, struct clock_record *record,
                      const struct wall_clock *clock, int first_hour);
