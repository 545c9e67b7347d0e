// What a computer player goes for next: a pearl, or a place on a rival's laden arm.
#pragma once

#include "../rules/state.h"
#include "habits.h"

#include <flipcade/geometry.h>

struct quarry {
    enum { QUARRY_NONE, QUARRY_PEARL, QUARRY_ARM } kind;
    int index; // Of the pearl, or the rival's seat.
    int step;  // Along the rival's arm.
};

// `laden_ticks` says for how long each seat's arm has carried pearls.
struct quarry quarry_choose(const struct pool *pool, int seat, const struct habits *habits,
                            const int laden_ticks[MAX_PLAYERS]);
bool quarry_is_there(const struct pool *pool, struct quarry quarry);
// Where to steer for, from the tip of this seat's arm.
struct point quarry_point(const struct pool *pool, int seat, struct quarry quarry, float lead);
