// The time of day, and what reason there is to believe it.
#pragma once

#include <stdint.h>

// The start of 2026, before this was written.
#define EARLIEST_REAL_TIME INT64_C(1767225600)

// A day is a number, from 0 for 1 January 1970 to this, the end of 2099.
#define LAST_DAY 47481
#define SECONDS_PER_DAY INT64_C(86400)

// Times are seconds since the start of 1970.
struct wall_clock {
    int64_t utc, local;
    int64_t booted_at; // In UTC, by this clock.
    enum clock_source {
        CLOCK_GUESSED, // Such as the day on which systemd was built, which it moves an early clock
                       // to.
        CLOCK_ON_BATTERY, // It agrees with the machine's hardware clock.
        CLOCK_WAS_SET,    // Since the boot, by the network or by a person.
    } source;
};
