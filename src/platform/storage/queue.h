// Jobs waiting for the disk, end to end in a ring of bytes. The caller does the locking.
#pragma once

#include <flipcade/base/store.h>

#define QUEUE_SIZE ((size_t)4 * 1024 * 1024)

struct job {
    enum job_kind { JOB_REPLACE, JOB_APPEND, JOB_RENAME, JOB_REMOVE } kind;
    char name[STORE_NAME_SIZE], new_name[STORE_NAME_SIZE];
    size_t size;
    char data[];
};

// Jobs lie from `head` to `tail`; if `wrapped`, from `head` to `end` and then from 0 to `tail`.
struct queue {
    char *bytes; // QUEUE_SIZE of them.
    size_t head, tail, end;
    bool wrapped;
};

// Copies the job and its `size` bytes of data. False if there is no room.
bool queue_push(struct queue *queue, const struct job *job, const void *data);

// NULL if there is none. Pushing leaves it untouched, so it can be worked on without the lock.
const struct job *queue_oldest(const struct queue *queue);
void queue_drop_oldest(struct queue *queue);
