// How much sound to keep queued. All of it is lag, so it starts short and grows only when the
// device has run dry.
#pragma once

#include "base/nanos.h"

#define LONGEST_QUEUE_MS 80

// After an underrun. `gap` is the time for which the device had not been fed.
int queue_after_underrun(int queue_ms, nanos gap);

// One bad moment must not cost lag for ever, so the queue shrinks again after this long without
// one.
#define QUEUE_PROBATION (3600 * SECOND)
int queue_after_probation(int queue_ms);
