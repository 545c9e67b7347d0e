// Carries ticks from the frame thread to the sound thread. With one writer and one reader it needs
// no lock, so neither can hold the other up.
#pragma once

#include "sound/tick_sound.h"

#include <stdatomic.h>

#define TICK_QUEUE_SIZE 64

struct stamped_tick {
    struct tick_sound sound;
    nanos time;
};

// Zeroed, it is empty.
struct tick_queue {
    struct stamped_tick ticks[TICK_QUEUE_SIZE];
    atomic_uint pushed, popped;
};

// False if it is full or empty, respectively.
bool tick_queue_push(struct tick_queue *queue, const struct tick_sound *sound, nanos time);
bool tick_queue_pop(struct tick_queue *queue, struct stamped_tick *tick);
