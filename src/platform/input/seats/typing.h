// Tells a card reader or barcode scanner, which types, from a panel with coin switches. Both look
// like keyboards, and a card's number may begin with the coin key, so a key is judged by the run of
// strokes that it is part of. A stroke is a character's key that is down for only a moment, and
// comes up before the next goes down. Fingers are slower, and overlap; an acceptor is as quick, but
// repeats one key.
#pragma once

#include "platform/input/mapping/role.h"

#define MAX_WAITING_EDGES 48

// Zeroed between runs.
struct typing {
    int key_down;    // The key that may become the next stroke, or 0.
    nanos last_edge; // 0 before the first.
    int strokes, quick_strokes;
    uint64_t telling_keys; // Those of the strokes that nobody steers or fires with, by their codes.

    // The presses that wait for the verdict, and their releases.
    struct key_edge {
        int code;
        bool pressed;
        nanos time;
    } waiting[MAX_WAITING_EDGES];
    int waiting_count;
};

// When the run is over, unless another edge comes.
nanos typing_deadline(const struct typing *typing);
// Whether the run is over by the time of this edge, or because of it.
bool typing_is_ended_by(const struct typing *typing, struct key_edge edge);
// Adds an edge that does not end the run. Returns whether it has been put among the waiting.
bool typing_add(struct typing *typing, struct key_edge edge, struct role role);
// Whether the strokes so far are a machine's.
bool typing_is_burst(const struct typing *typing);
