// The hash of the rules' state, which replays hold to prove that they play out the same.
#pragma once

#include "state.h"

uint64_t battle_hash(const struct battle *battle);
