// What the tips of growing arms touch: urchins, rivals' arms and pearls.
#pragma once

#include "state.h"

#define STING_TICKS (TICKS_PER_SECOND / 2)

// Call it once all arms have moved.
void touches_resolve(struct pool *pool);
