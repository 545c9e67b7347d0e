// The worker frees first, then makes what is on the screen, then what was rehearsed. It takes all
// sprites of one picture together, because decoding costs far more than scaling.
#include "sprite_worker.h"

#include "base/thread.h"

#include <errno.h>
#include <malloc.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

static void free_bitmap(struct cached_sprite *sprite)
{
    if (sprite->bitmap.image) {
        pixman_image_unref(sprite->bitmap.image);
    }
    free(sprite->bitmap.packed);
    sprite->bitmap = (struct bitmap){0};
}

static void free_discarded(struct sprite_worker *worker)
{
    bool freed = false;
    pthread_mutex_lock(&worker->claiming);
    for (int i = 0; i < worker->used; i++) {
        if (worker->sprites[i].state == SPRITE_DISCARDED) {
            free_bitmap(&worker->sprites[i]);
            worker->sprites[i].state = SPRITE_FREE;
            freed = true;
        }
    }
    pthread_mutex_unlock(&worker->claiming);
    if (freed) {
        malloc_trim(0);
        worker->changes++;
    }
}

static void report_progress(struct sprite_worker *worker)
{
    int unread = 0;
    sem_getvalue(&worker->progress, &unread);
    if (unread == 0) {
        sem_post(&worker->progress);
    }
}

// Takes the first sprite in that state, and the others of its picture. Returns them as a list.
static struct cached_sprite *claim_one_picture(struct sprite_worker *worker,
                                               enum sprite_state state)
{
    struct cached_sprite *first = NULL;
    struct cached_sprite **end = &first;
    pthread_mutex_lock(&worker->claiming);
    for (int i = 0; i < worker->used; i++) {
        struct cached_sprite *sprite = &worker->sprites[i];
        enum sprite_state expected = state;
        if (sprite->state == state && (!first || sprite->key.art == first->key.art) &&
            atomic_compare_exchange_strong(&sprite->state, &expected, SPRITE_MAKING)) {
            *end = sprite;
            end = &sprite->next_to_make;
        }
    }
    *end = NULL;
    pthread_mutex_unlock(&worker->claiming);
    return first;
}

// False if no sprite is in that state.
static bool make_one_picture(struct sprite_worker *worker, enum sprite_state state)
{
    struct cached_sprite *sprite = claim_one_picture(worker, state);
    if (!sprite) {
        return false;
    }
    struct sheet *sheet = art_library_open(worker->library, sprite->key.folder,
                                           sprite->key.art->name, sprite->screen.size);
    for (struct cached_sprite *next; sprite; sprite = next) {
        next = sprite->next_to_make;
        sprite->bitmap =
            sheet ? sprite_bitmap(sheet, &sprite->key, &sprite->screen) : (struct bitmap){0};
        sprite->bitmap.serial = ++worker->serial;
        sprite->state = SPRITE_READY;
    }
    worker->changes++;
    if (sheet) {
        sheet_close(sheet);
    }
    return true;
}

bool sprite_worker_help(struct sprite_worker *worker)
{
    return make_one_picture(worker, SPRITE_URGENT);
}

static bool do_next_job(struct sprite_worker *worker)
{
    free_discarded(worker);
    return make_one_picture(worker, SPRITE_URGENT) || make_one_picture(worker, SPRITE_WANTED) ||
           art_library_prepare_one(worker->library,
                                   (struct size){worker->screen_width, worker->screen_height});
}

static void *work(void *context)
{
    struct sprite_worker *worker = context;
    thread_move_to_background();
    while (!worker->stopping) {
        if (sem_wait(&worker->call) != 0) {
            continue;
        }
        unsigned calls = worker->calls;
        while (!worker->stopping && do_next_job(worker)) {
            report_progress(worker);
        }
        malloc_trim(0); // Or the decoded pictures' pages would stay in the heap.
        worker->calls_served = calls;
        report_progress(worker);
    }
    return NULL;
}

bool sprite_worker_start(struct sprite_worker *worker, struct art_library *library,
                         struct error *error)
{
    worker->library = library;
    pthread_mutex_init(&worker->claiming, NULL);
    sem_init(&worker->call, 0, 0);
    sem_init(&worker->progress, 0, 0);
    return thread_start(&worker->thread, work, worker) ||
           fail(error, "cannot start the thread that prepares art: %s", strerror(errno));
}

void sprite_worker_stop(struct sprite_worker *worker)
{
    worker->stopping = true;
    sem_post(&worker->call);
    pthread_join(worker->thread, NULL);
    for (int i = 0; i < worker->used; i++) {
        free_bitmap(&worker->sprites[i]);
    }
    pthread_mutex_destroy(&worker->claiming);
    sem_destroy(&worker->call);
    sem_destroy(&worker->progress);
}

void sprite_worker_call(struct sprite_worker *worker, struct size screen)
{
    worker->screen_width = screen.width;
    worker->screen_height = screen.height;
    worker->calls++;
    sem_post(&worker->call);
}

void sprite_worker_finish_work(struct sprite_worker *worker)
{
    nanos deadline = monotonic_now() + UTMOST_PATIENCE;
    while (worker->calls_served != worker->calls && sprite_worker_wait(worker, deadline)) {
    }
}

bool sprite_worker_wait(struct sprite_worker *worker, nanos deadline)
{
    struct timespec until = {deadline / SECOND, deadline % SECOND};
    return monotonic_now() < deadline &&
           (sem_clockwait(&worker->progress, CLOCK_MONOTONIC, &until) == 0 || errno == EINTR);
}
