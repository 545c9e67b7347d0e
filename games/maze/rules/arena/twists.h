// What the daily challenge changes in Rush and Food Chain.
#pragma once

#include "editions.h"

struct edition edition_twisted(struct edition edition, uint32_t twist);
