// Allocation that ends the program if memory runs out.
#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <stdlib.h>

void *allocate(size_t size)
{
    void *memory = calloc(1, size ? size : 1);
    if (!memory) {
        log_error("out of memory, asking for %zu bytes", size);
        abort();
    }
    return memory;
}
