// The hash of the rules' state, which replays hold to prove that they play out the same.
#pragma once

#include "state.h"

uint64_t pool_hash(const struct pool *pool);
