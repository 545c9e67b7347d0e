// The time of day, and what reason there is to believe it.
#pragma once

#include <stdint.h>

// The start of 2026, before this was written.
#define EARLIEST_REAL_TIME INT64_C(1767225600)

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
