// A store on the real disk, with its worker thread. The worker never holds the mutex while it does
// a task, so the frame thread never waits for the disk.
#include "store_thread.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

struct storage {
    struct store store;
    pthread_t worker;
    bool is_paced;

    pthread_mutex_t mutex; // For what follows.
    pthread_cond_t changed;
    void (*task)(void *context); // NULL while the worker is idle.
    void *context;
    bool is_released, closing;
};

static struct storage *storage_of(struct store *store)
{
    return (struct storage *)store;
}

static void *work(void *context)
{
    struct storage *storage = context;
    thread_move_to_background();
    pthread_mutex_lock(&storage->mutex);
    while (storage->task || !storage->closing) {
        if (!storage->task || !(storage->is_released || storage->closing)) {
            pthread_cond_wait(&storage->changed, &storage->mutex);
            continue;
        }
        pthread_mutex_unlock(&storage->mutex);
        storage->task(storage->context);
        pthread_mutex_lock(&storage->mutex);
        storage->task = NULL;
        pthread_cond_broadcast(&storage->changed);
    }
    pthread_mutex_unlock(&storage->mutex);
    return NULL;
}

void storage_release_task(struct store *store)
{
    struct storage *storage = storage_of(store);
    pthread_mutex_lock(&storage->mutex);
    bool is_waiting = storage->task && !storage->is_released;
    storage->is_released = true;
    pthread_mutex_unlock(&storage->mutex);
    if (is_waiting) {
        pthread_cond_broadcast(&storage->changed);
    }
}

void storage_pace_tasks(struct store *store)
{
    storage_of(store)->is_paced = true;
}

static void start_task(struct store *store, void (*task)(void *context), void *context)
{
    struct storage *storage = storage_of(store);
    pthread_mutex_lock(&storage->mutex);
    assert(!storage->task);
    storage->task = task;
    storage->context = context;
    storage->is_released = false;
    pthread_mutex_unlock(&storage->mutex);
    if (!storage->is_paced) {
        storage_release_task(store);
    }
}

static bool is_busy(struct store *store)
{
    struct storage *storage = storage_of(store);
    pthread_mutex_lock(&storage->mutex);
    bool busy = storage->task != NULL;
    pthread_mutex_unlock(&storage->mutex);
    return busy;
}

static void wait_for_task(struct store *store)
{
    struct storage *storage = storage_of(store);
    storage_release_task(store);
    pthread_mutex_lock(&storage->mutex);
    while (storage->task) {
        pthread_cond_wait(&storage->changed, &storage->mutex);
    }
    pthread_mutex_unlock(&storage->mutex);
}

struct store *storage_open(const char *folder, bool is_read_only, struct error *error)
{
    struct storage *storage = allocate(sizeof *storage);
    struct store *store = &storage->store;
    store_init(store, &linux_file_system, folder, is_read_only);
    if (store_prepare(store) == EWOULDBLOCK) {
        fail(error, "another flipcade is using %s; stop it, or give this one its own --state-dir",
             folder);
        free(storage);
        return NULL;
    }
    // A write past a limit on file size is to fail like any other, and not to end the program.
    signal(SIGXFSZ, SIG_IGN);
    store->is_in_memory = !is_read_only && folder_is_in_memory(folder);
    store->start_task = start_task;
    store->is_busy = is_busy;
    store->wait = wait_for_task;
    mutex_init_inheriting(&storage->mutex);
    storage->changed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    if (!thread_start(&storage->worker, work, storage)) {
        log_error("cannot start a thread: %s", strerror(errno));
        abort();
    }
    return store;
}

void storage_close(struct store *store)
{
    struct storage *storage = storage_of(store);
    if (!storage) {
        return;
    }
    pthread_mutex_lock(&storage->mutex);
    storage->closing = true;
    pthread_mutex_unlock(&storage->mutex);
    pthread_cond_broadcast(&storage->changed);
    pthread_join(storage->worker, NULL);
    store_unlock(store);
    free(storage);
}
