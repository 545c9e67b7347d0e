// A ring of ticks with one writer and one reader.
#include "tick_queue.h"

bool tick_queue_push(struct tick_queue *queue, const struct tick_sound *sound, nanos time)
{
    unsigned pushed = atomic_load(&queue->pushed);
    if (pushed - atomic_load(&queue->popped) == TICK_QUEUE_SIZE) {
        return false;
    }
    queue->ticks[pushed % TICK_QUEUE_SIZE] = (struct stamped_tick){*sound, time};
    atomic_store(&queue->pushed, pushed + 1);
    return true;
}

bool tick_queue_pop(struct tick_queue *queue, struct stamped_tick *tick)
{
    unsigned popped = atomic_load(&queue->popped);
    if (popped == atomic_load(&queue->pushed)) {
        return false;
    }
    *tick = queue->ticks[popped % TICK_QUEUE_SIZE];
    atomic_store(&queue->popped, popped + 1);
    return true;
}
