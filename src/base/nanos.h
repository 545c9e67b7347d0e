// Time in nanoseconds, and the rate at which games tick.
#pragma once

#include <stdint.h>

// A moment on CLOCK_MONOTONIC, or a duration. Signed, since a flip's stamp can lie ahead.
typedef int64_t nanos;

#define MICROSECOND ((nanos)1000)
#define MILLISECOND ((nanos)1000000)
#define SECOND ((nanos)1000000000)

// Rules, sound and the cabinet all advance in these fixed steps.
#define TICKS_PER_SECOND 60

static inline nanos min_nanos(nanos a, nanos b)
{
    return a < b ? a : b;
}

static inline nanos max_nanos(nanos a, nanos b)
{
    return a > b ? a : b;
}

// For the platform and the loop. Everything else is handed the time.
nanos monotonic_now(void);
