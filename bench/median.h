// Each frame is timed three times, and the middle time counts.
#pragma once

#include "base/nanos.h"

#define ATTEMPTS 3

static inline nanos median_of(const nanos times[ATTEMPTS])
{
    nanos lower = min_nanos(times[0], times[1]);
    nanos higher = max_nanos(times[0], times[1]);
    return max_nanos(lower, min_nanos(higher, times[2]));
}
