// Counts every heap allocation in the process, the libraries' included.
#pragma once

#include <stdint.h>

int64_t allocations_so_far(void);
