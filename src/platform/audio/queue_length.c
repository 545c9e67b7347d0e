// Lengthens and shortens the queue of sound.
#include "queue_length.h"

#include <flipcade/maths.h>

int queue_after_underrun(int queue_ms, nanos gap)
{
    // No queue would have covered that, so it says nothing of the device.
    if (gap > LONGEST_QUEUE_MS * MILLISECOND) {
        return queue_ms;
    }
    return min_int(max_int(queue_ms + max_int(queue_ms / 4, 2), (int)(gap / MILLISECOND) + 2),
                   LONGEST_QUEUE_MS);
}

int queue_after_probation(int queue_ms)
{
    return queue_ms - max_int(queue_ms / 16, 1);
}
