// Keeps the controls from making the screen flash. A change of the picture that comes too soon
// after the last one is held back, and the last frame stays up meanwhile. Only the picture waits:
// every press acts at once, and a game in motion is never held.
#pragma once

#include <stdbool.h>
#include <stdint.h>

struct shutter {
    int open_in;   // Ticks until another change may be shown.
    int quiet_in;  // Ticks until a change may fade in again.
    bool is_fresh; // A change was let through in this tick, and others may go with it.
    bool is_held;  // A change is waiting to be shown.
    bool may_fade; // Of the latest change that was shown. A fade goes dark first, so it is two.
};

bool shutter_is_open(const struct shutter *shutter);
// Notes a change that has been made.
void shutter_change(struct shutter *shutter);
// For a change that can itself be put off: whether it may be made now. If so it is noted.
bool shutter_try_change(struct shutter *shutter);
// Call it at the end of each tick. With `is_urgent`, nothing is held.
void shutter_tick(struct shutter *shutter, bool is_urgent);
