// The thread that makes sprites' bitmaps, so that no frame waits for a picture to be decoded.
//
// It shares a table of sprites with the frame thread. A frame takes no lock: a sprite's state says
// who may touch it.
//
//     FREE -> WANTED -> URGENT      the frame thread fills in the key, and may later hurry it
//     WANTED, URGENT -> MAKING -> READY       the worker makes the bitmap
//     WANTED, URGENT, READY -> DISCARDED      the frame thread gives it up
//     DISCARDED -> FREE                       the worker frees the bitmap
#pragma once

#include "base/nanos.h"
#include "sprite_scaling.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>

#define MAX_SPRITES 16384
// The longest wait for the worker. Only a disk that hangs takes longer.
#define UTMOST_PATIENCE (300 * SECOND)

enum sprite_state {
    SPRITE_FREE,
    SPRITE_WANTED,
    SPRITE_URGENT, // It is on the screen.
    SPRITE_MAKING,
    SPRITE_READY,
    SPRITE_DISCARDED,
};

struct cached_sprite {
    _Atomic enum sprite_state state;
    struct sprite_key key;
    struct sprite_screen screen;
    struct bitmap bitmap;
    struct cached_sprite *next_to_make;

    // The frame thread's own.
    struct cached_sprite *next; // With the same hash.
    uint32_t last_frame;
    bool is_rehearsed;
};

struct sprite_worker {
    struct art_library *library;
    struct cached_sprite sprites[MAX_SPRITES];
    atomic_int used;     // No sprite at or past this index has ever been anything but free.
    atomic_uint changes; // Grows when a bitmap is made, or room for one.

    // The rest is private.
    pthread_t thread;
    sem_t call, progress;
    atomic_uint calls, calls_served;
    atomic_bool stopping;
    _Atomic int screen_width, screen_height;
    atomic_uint serial;
    pthread_mutex_t claiming; // Between the worker and a helper.
};

// Takes a zeroed worker. The library is the worker's from the first call until it has stopped.
bool sprite_worker_start(struct sprite_worker *worker, struct art_library *library,
                         struct error *error);
void sprite_worker_stop(struct sprite_worker *worker);

// Has the worker look at the table. With time to spare, it prepares owners' art for this screen.
void sprite_worker_call(struct sprite_worker *worker, struct size screen);

// Makes some urgent sprites on the calling thread; false if none is left to start on. This halves
// the wait for the first frame. It allocates, and takes locks.
bool sprite_worker_help(struct sprite_worker *worker);

// Sleeps until the worker has nothing left to do.
void sprite_worker_finish_work(struct sprite_worker *worker);

// Sleeps until the worker has got further. False once `deadline`, on the monotonic clock, is past.
bool sprite_worker_wait(struct sprite_worker *worker, nanos deadline);
