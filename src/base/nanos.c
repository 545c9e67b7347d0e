// Reads the monotonic clock.
#include "nanos.h"

#include <time.h>

nanos monotonic_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec;
}
