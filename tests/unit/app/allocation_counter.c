// Stands in for malloc, to count the calls of each thread.
#include "allocation_counter.h"

#include <stdlib.h>

static _Thread_local int64_t count;

int64_t allocations_so_far(void)
{
    return count;
}

// NOLINTBEGIN(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
#ifdef __SANITIZE_ADDRESS__

// The sanitiser owns malloc, and calls this.
void __sanitizer_malloc_hook(const volatile void *memory, size_t size);
void __sanitizer_malloc_hook(const volatile void *memory __attribute__((unused)),
                             size_t size __attribute__((unused)))
{
    count++;
}

#else

void *__libc_malloc(size_t size);
void *__libc_calloc(size_t items, size_t size);
void *__libc_realloc(void *memory, size_t size);
void *__libc_memalign(size_t alignment, size_t size);

void *malloc(size_t size)
{
    count++;
    return __libc_malloc(size);
}

void *calloc(size_t items, size_t size)
{
    count++;
    return __libc_calloc(items, size);
}

void *realloc(void *memory, size_t size)
{
    count++;
    return __libc_realloc(memory, size);
}

void *aligned_alloc(size_t alignment, size_t size)
{
    count++;
    return __libc_memalign(alignment, size);
}

#endif
// NOLINTEND(bugprone-reserved-identifier,readability-inconsistent-declaration-parameter-name)
