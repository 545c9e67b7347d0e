// The cabinet counts time in ticks.
#pragma once

#include "nanos.h"

#define SECONDS(count) ((int64_t)(count)*TICKS_PER_SECOND)
#define MINUTES(count) (60 * SECONDS(count))

// For a countdown, which shows 1 until the last tick.
static inline int seconds_rounded_up(int64_t ticks)
{
    return (int)((ticks + SECONDS(1) - 1) / SECONDS(1));
}
