// Counts the heap allocations of the calling thread, those of the libraries included.
#pragma once

#include <stdint.h>

int64_t allocations_so_far(void);
