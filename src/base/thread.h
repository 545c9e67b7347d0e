// Starts threads that leave signals, and real-time priority, to the main loop.
#pragma once

#include <errno.h>
#include <pthread.h>
#include <sched.h>
#include <signal.h>
#include <stdbool.h>
#include <sys/resource.h>

static inline bool thread_is_real_time(void)
{
    int policy = sched_getscheduler(0);
    return policy == SCHED_FIFO || policy == SCHED_RR;
}

// Starts a thread of ordinary priority, which cannot delay a frame. A failure sets errno.
static inline bool thread_start(pthread_t *thread, void *(*work)(void *), void *context)
{
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    // The unit can make this thread real-time at any moment.
    if (sched_getscheduler(0) == SCHED_OTHER || thread_is_real_time()) {
        pthread_attr_setinheritsched(&attributes, PTHREAD_EXPLICIT_SCHED);
        pthread_attr_setschedpolicy(&attributes, SCHED_OTHER);
        pthread_attr_setschedparam(&attributes, &(struct sched_param){0});
    }

    sigset_t blocked, before;
    sigfillset(&blocked);
    // A blocked fault would end the process without the handler that restores the console.
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    sigdelset(&blocked, SIGILL);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    int cause = pthread_create(thread, &attributes, work, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);

    pthread_attr_destroy(&attributes);
    errno = cause;
    return cause == 0;
}

// For a thread whose work can wait. When it wakes it takes the processor from nobody, and it gives
// up any favour that it inherited, because the kernel finishes each flip at ordinary priority.
static inline void thread_move_to_background(void)
{
    pthread_setschedparam(pthread_self(), SCHED_BATCH, &(struct sched_param){0});
    if (getpriority(PRIO_PROCESS, 0) < 0) {
        setpriority(PRIO_PROCESS, 0, 0); // On Linux, this means the calling thread alone.
    }
}

// For a lock that the frame thread takes. Its holder borrows the priority of a thread that waits,
// so other programs cannot hold a frame up by keeping the holder from running.
static inline void mutex_init_inheriting(pthread_mutex_t *lock)
{
    pthread_mutexattr_t attributes;
    pthread_mutexattr_init(&attributes);
    pthread_mutexattr_setprotocol(&attributes, PTHREAD_PRIO_INHERIT);
    pthread_mutex_init(lock, &attributes);
    pthread_mutexattr_destroy(&attributes);
}
