// A live game standing still, and the countdown that sets it going again.
#pragma once

#include "cabinet/play/play.h"
#include "screen.h"

enum pause_reason { PAUSE_ASKED, PAUSE_SERVICE, PAUSE_UNPLUGGED, PAUSE_UNSEEN, PAUSE_RESTORED };

struct pause {
    struct play *play;
    enum pause_reason reason;
    bool leaving;        // The cursor is on Leave.
    int64_t ticks_taken; // By this game's players, against the operator's limit.
};

extern const struct screen paused_screen;

struct answer pause_open(struct pause *pause, enum pause_reason reason);
// False once the players have used up the operator's limit on pauses.
bool pause_is_allowed(const struct pause *pause);
