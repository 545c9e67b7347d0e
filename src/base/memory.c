// Allocation that ends the program if memory runs out.
#include "memory.h"

#include "log.h"

#include <stdlib.h>

static void *checked(void *memory, size_t size)
{
    if (!memory) {
        log_error("out of memory, asking for %zu bytes", size);
        abort();
    }
    return memory;
}

void *allocate(size_t size)
{
    return checked(calloc(1, size ? size : 1), size);
}

void *allocate_lines(size_t size)
{
    return checked(aligned_alloc(CACHE_LINE, (size / CACHE_LINE + 1) * CACHE_LINE), size);
}
