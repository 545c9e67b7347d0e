// How long before a scanout to wake: as late as is safe, since every moment of it is lag.
#pragma once

#include <flipcade/base/nanos.h>
#include <stdbool.h>

#define LEAD_SPELLS 8

struct lead {
    nanos worst[LEAD_SPELLS]; // The highest cost in each of the last few spells of frames.
    nanos usual;
    int frame;
    nanos backoff;   // After frames that took too long, until the spells have caught up.
    nanos allowance; // For a driver that needs the flip earlier than its blanking suggests.
};

void lead_start(struct lead *lead);

// `cost` runs from when the frame should have begun until its flip had been asked for.
void lead_note_cost(struct lead *lead, nanos cost);
void lead_note_miss(struct lead *lead, bool flip_was_late, nanos interval);

// Not counting the display's blanking.
nanos lead_needed(const struct lead *lead);
