// Memory from the heap.
#pragma once

#include <stddef.h>

// Zeroed memory, to be given to free(). Aborts when there is none: the service restarts us.
void *allocate(size_t size) __attribute__((malloc, returns_nonnull));
