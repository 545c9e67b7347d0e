// Keeps the processor out of the idle states that take long to leave. Waking from the deepest can
// take milliseconds, and a frame has a margin of 0.4.
#pragma once

#include <stdbool.h>

// Call once. The kernel drops the request when the process ends, however it ends.
void wakefulness_open(void);

// Costs nothing if nothing changed, and never waits.
void wakefulness_set(bool awake);
