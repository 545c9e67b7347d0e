// The frame thread copies jobs into a queue, and a worker takes them to the disk. The worker never
// holds the lock during a system call, so the frame thread never waits for the disk.
#include "disk.h"
#include <errno.h>
#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <flipcade/platform/storage.h>
#include <flipcade/platform/thread.h>
#include <limits.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

struct storage {
    struct store store;
    char path[PATH_MAX];
    int folder; // Holds the lock. -1 when writes are dropped.
    _Atomic(const char *) problem;
    int logged_cause;

    pthread_t worker;
    pthread_mutex_t lock; // For what follows.
    pthread_cond_t changed;
    struct queue queue;
    bool closing;
};

static struct storage *storage_of(struct store *store)
{
    return (struct storage *)store;
}

static const char *problem_for(int cause)
{
    switch (cause) {
    case ENOSPC:
    case EDQUOT:
    case EFBIG:
        return "the disk is full";
    case EROFS:
        return "the disk is read-only";
    case EACCES:
    case EPERM:
        return "no permission to write to the state folder";
    case ENOENT:
    case ENOTDIR:
        return "the state folder is missing";
    default:
        return "the disk is failing";
    }
}

static void report(struct storage *storage, int cause)
{
    // A nearly full disk takes some writes and refuses others, so success does not reset this.
    if (cause != storage->logged_cause) {
        storage->logged_cause = cause;
        log_warning("cannot save in %s: %s; play goes on, but scores and credits may be lost",
                    storage->path, strerror(cause));
    }
    storage->problem = problem_for(cause);
}

static const struct job *wait_for_job(struct storage *storage)
{
    pthread_mutex_lock(&storage->lock);
    while (!queue_oldest(&storage->queue) && !storage->closing) {
        pthread_cond_wait(&storage->changed, &storage->lock);
    }
    const struct job *job = queue_oldest(&storage->queue);
    pthread_mutex_unlock(&storage->lock);
    return job;
}

static void *work(void *context)
{
    struct storage *storage = context;
    // A batch thread does not preempt on waking, so on one processor the frame that queued a job
    // is finished before the job begins.
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});
    for (const struct job *job; (job = wait_for_job(storage));) {
        if (!disk_do(storage->folder, job)) {
            report(storage, errno);
        } else if (job->size > 0) {
            // Renaming and removing work on a full disk too, so they prove nothing.
            storage->problem = NULL;
        }
        pthread_mutex_lock(&storage->lock);
        queue_drop_oldest(&storage->queue);
        pthread_mutex_unlock(&storage->lock);
        pthread_cond_broadcast(&storage->changed);
    }
    return NULL;
}

static bool submit(struct store *store, enum job_kind kind, const char *name, const char *new_name,
                   const void *data, size_t size)
{
    struct storage *storage = storage_of(store);
    if (storage->folder < 0) {
        return true;
    }
    struct job job = {.kind = kind, .size = size};
    snprintf(job.name, sizeof job.name, "%s", name);
    snprintf(job.new_name, sizeof job.new_name, "%s", new_name);

    pthread_mutex_lock(&storage->lock);
    bool queued = queue_push(&storage->queue, &job, data);
    pthread_mutex_unlock(&storage->lock);
    pthread_cond_broadcast(&storage->changed);
    return queued;
}

static bool replace_file(struct store *store, const char *name, const void *data, size_t size)
{
    return submit(store, JOB_REPLACE, name, "", data, size);
}

static bool append_to_file(struct store *store, const char *name, const void *data, size_t size)
{
    return submit(store, JOB_APPEND, name, "", data, size);
}

static bool rename_file(struct store *store, const char *from, const char *to)
{
    return submit(store, JOB_RENAME, from, to, NULL, 0);
}

static bool remove_file(struct store *store, const char *name)
{
    return submit(store, JOB_REMOVE, name, "", NULL, 0);
}

static void wait_for_empty_queue(struct storage *storage)
{
    pthread_mutex_lock(&storage->lock);
    while (queue_oldest(&storage->queue)) {
        pthread_cond_wait(&storage->changed, &storage->lock);
    }
    pthread_mutex_unlock(&storage->lock);
}

static enum store_reading read_file(struct store *store, const char *name, size_t limit,
                                    struct bytes *contents, struct error *error)
{
    wait_for_empty_queue(storage_of(store));
    char path[PATH_MAX + STORE_NAME_SIZE];
    snprintf(path, sizeof path, "%s/%s", storage_of(store)->path, name);
    if (file_read(path, limit, contents, error)) {
        return STORE_FOUND;
    }
    return errno == ENOENT || errno == ENOTDIR ? STORE_MISSING : STORE_UNREADABLE;
}

static const char *latest_problem(struct store *store)
{
    return storage_of(store)->problem;
}

struct store *storage_open_read_only(const char *folder)
{
    struct storage *storage = allocate(sizeof *storage);
    storage->store = (struct store){
        .read = read_file,
        .replace = replace_file,
        .append = append_to_file,
        .rename = rename_file,
        .remove = remove_file,
        .problem = latest_problem,
    };
    snprintf(storage->path, sizeof storage->path, "%s", folder);
    storage->folder = -1;
    storage->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    storage->changed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    return &storage->store;
}

static void start_worker(struct storage *storage)
{
    storage->queue.bytes = allocate(QUEUE_SIZE);
    if (!thread_start(&storage->worker, work, storage)) {
        log_error("cannot start a thread: %s", strerror(errno));
        abort();
    }
}

struct store *storage_open(const char *folder, struct error *error)
{
    struct storage *storage = storage_of(storage_open_read_only(folder));
    storage->folder = disk_open_folder(folder);
    if (storage->folder < 0) {
        report(storage, errno == EEXIST ? ENOTDIR : errno);
        return &storage->store;
    }
    // Locking the folder itself works on a read-only disk, and leaves nothing stale after a crash.
    if (flock(storage->folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        fail(error, "another flipcade is using %s; stop it, or give this one its own --state-dir",
             folder);
        close(storage->folder);
        free(storage);
        return NULL;
    }
    if (access(folder, W_OK) != 0) {
        report(storage, errno);
    }
    start_worker(storage);
    return &storage->store;
}

void storage_close(struct store *store)
{
    struct storage *storage = storage_of(store);
    if (storage && storage->folder >= 0) {
        pthread_mutex_lock(&storage->lock);
        storage->closing = true;
        pthread_mutex_unlock(&storage->lock);
        pthread_cond_broadcast(&storage->changed);
        pthread_join(storage->worker, NULL);
        close(storage->folder);
        free(storage->queue.bytes);
    }
    free(storage);
}
