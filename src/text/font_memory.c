// Blocks come in powers of two, cut from one array, and a freed block waits for the next request of
// its size. FreeType asks for the same few sizes again and again, so little of the array is
// touched.
#include "font_memory.h"

#include <stdalign.h>
#include <stdint.h>
#include <string.h>

// Lets AddressSanitizer see a block's ends, as it would on the heap.
#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(start, size)
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
#endif

#define LARGEST_POWER 23

// Comes before each block's memory.
struct header {
    alignas(16) struct header *next_free;
    int power;
};

static alignas(16) uint8_t arena[4 << LARGEST_POWER];
static size_t arena_used;
static struct header *free_blocks[LARGEST_POWER + 1];

static void *take(FT_Memory memory __attribute__((unused)), long size)
{
    int power = 4;
    while (power <= LARGEST_POWER && 1L << power < size) {
        power++;
    }
    if (power > LARGEST_POWER) {
        return NULL;
    }
    struct header *block = free_blocks[power];
    size_t whole = sizeof *block + ((size_t)1 << power);
    if (block) {
        free_blocks[power] = block->next_free;
    } else if (arena_used + whole <= sizeof arena) {
        block = (struct header *)(arena + arena_used);
        block->power = power;
        arena_used += whole;
    }
    if (!block) {
        return NULL;
    }
    ASAN_POISON_MEMORY_REGION(block + 1, (size_t)1 << power);
    ASAN_UNPOISON_MEMORY_REGION(block + 1, size);
    return block + 1;
}

static void give_back(FT_Memory memory __attribute__((unused)), void *taken)
{
    struct header *block = (struct header *)taken - 1;
    ASAN_POISON_MEMORY_REGION(taken, (size_t)1 << block->power);
    block->next_free = free_blocks[block->power];
    free_blocks[block->power] = block;
}

static void *resize(FT_Memory memory, long old_size, long new_size, void *taken)
{
    void *moved = take(memory, new_size);
    if (moved) {
        memcpy(moved, taken, old_size < new_size ? old_size : new_size);
        give_back(memory, taken);
    }
    return moved;
}

FT_Memory font_memory(void)
{
    static struct FT_MemoryRec_ memory = {.alloc = take, .free = give_back, .realloc = resize};
    return &memory;
}
