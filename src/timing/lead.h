// How long before the display's blanking to wake: as late as is safe, since all of it is lag.
//
// A frame's *cost* runs from when it should have begun until its flip has been asked for. Its
// *notice* runs from then until the blanking begins.
#pragma once

#include "base/nanos.h"

#include <stdbool.h>

#define LEAD_WINDOWS 8

struct lead {
    nanos worst[LEAD_WINDOWS]; // The highest cost in each of the last few windows of frames.
    nanos usual_cost;
    int frame;
    nanos backoff;   // After frames that took too long, until the windows have caught up.
    nanos allowance; // After flips that were asked for in time and were late even so.

    nanos shortest_good_notice; // The least that the driver has been content with.
    bool notice_is_needed;      // It has refused a little less, so this much is always given.
    int misses_in_a_row;
};

void lead_start(struct lead *lead);

void lead_note_cost(struct lead *lead, nanos cost);
void lead_note_hit(struct lead *lead, nanos notice);
void lead_note_miss(struct lead *lead, nanos notice, nanos interval);

nanos lead_needed(const struct lead *lead);
