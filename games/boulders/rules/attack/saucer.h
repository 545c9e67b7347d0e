// The saucer that crosses the sky and drops bombs.
#pragma once

#include "../state.h"

#define SAUCER_POINTS 200

void saucer_tick(struct battle *battle);
void saucer_remove(struct battle *battle);
