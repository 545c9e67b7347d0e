#include "queue.h"
#include <stdalign.h>
#include <string.h>

static size_t footprint(const struct job *job)
{
    size_t alignment = alignof(struct job);
    return (sizeof *job + job->size + alignment - 1) / alignment * alignment;
}

bool queue_push(struct queue *queue, const struct job *job, const void *data)
{
    if (job->size > QUEUE_SIZE) {
        return false;
    }
    size_t needed = footprint(job);
    if (queue->tail + needed > (queue->wrapped ? queue->head : QUEUE_SIZE)) {
        if (queue->wrapped || needed > queue->head) {
            return false;
        }
        queue->end = queue->tail;
        queue->tail = 0;
        queue->wrapped = true;
    }
    struct job *copy = (struct job *)(queue->bytes + queue->tail);
    *copy = *job;
    if (job->size > 0) {
        memcpy(copy->data, data, job->size);
    }
    queue->tail += needed;
    return true;
}

const struct job *queue_oldest(const struct queue *queue)
{
    bool is_empty = !queue->wrapped && queue->head == queue->tail;
    return is_empty ? NULL : (const struct job *)(queue->bytes + queue->head);
}

void queue_drop_oldest(struct queue *queue)
{
    queue->head += footprint((const struct job *)(queue->bytes + queue->head));
    if (queue->wrapped && queue->head == queue->end) {
        queue->head = 0;
        queue->wrapped = false;
    } else if (!queue->wrapped && queue->head == queue->tail) {
        // Starting again keeps most of the ring's pages untouched, so they take no memory.
        queue->head = queue->tail = 0;
    }
}
