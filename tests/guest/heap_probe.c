// Preloaded into a program, answers each byte on its stdin with the size of its live allocations.
// Resident memory would not do: it also moves by tens of kilobytes as the heap fragments.
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <unistd.h>

static void *answer(void *unused)
{
    for (char request; read(STDIN_FILENO, &request, 1) == 1;) {
        struct mallinfo2 heap = mallinfo2();
        fprintf(stderr, "heap %zu\n", heap.uordblks + heap.hblkhd);
    }
    return unused;
}

__attribute__((constructor)) static void start(void)
{
    pthread_t thread;
    pthread_create(&thread, NULL, answer, NULL);
}
