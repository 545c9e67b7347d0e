// What to do when a flip is late or refused.
#pragma once

#include "base/nanos.h"

#include <stdbool.h>

// Long enough for a USB adapter or a busy virtual machine to finish an honest flip.
#define FLIP_PATIENCE SECOND
#define FAILURES_TO_GIVE_UP 3
// After this many good flips, earlier failures no longer count.
#define FLIPS_TO_FORGIVE 120

enum remedy {
    REMEDY_NONE,
    REMEDY_MODESET, // Switch the output off, choose again and light it. The card stays open.
    REMEDY_REOPEN,  // Close the card too, which is the only way to become its master again.
    REMEDY_GIVE_UP,
};

struct flip_watch {
    uint64_t tag; // Of the latest flip asked for.
    bool waiting;
    nanos deadline;
    int failures, successes;
};

// Returns the tag that the flip's event must carry.
uint64_t flip_watch_begin(struct flip_watch *watch, nanos now);
// False for the event of a flip that was given up: the buffer that it frees is not ours to take.
bool flip_watch_complete(struct flip_watch *watch, uint64_t tag);
void flip_watch_abandon(struct flip_watch *watch);

// Ask only after reading every event: a flip that is merely unread is not lost.
enum remedy flip_watch_check(struct flip_watch *watch, nanos now);
enum remedy flip_watch_refused(struct flip_watch *watch, int cause);
