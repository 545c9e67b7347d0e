// Memory from the heap.
#pragma once

#include <stddef.h>

// Zeroed memory, to be given to free(). Aborts when there is none: the service restarts us.
void *allocate(size_t size) __attribute__((malloc, returns_nonnull));

#define CACHE_LINE 64

// Memory that begins on a cache line. It is not cleared, so its pages cost nothing until used.
void *allocate_lines(size_t size) __attribute__((malloc, returns_nonnull));
