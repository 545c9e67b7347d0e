// Sends a level's boulders, a few at a time.
#pragma once

#include "../state.h"

void volleys_tick(struct battle *battle);
