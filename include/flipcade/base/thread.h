// Starting a thread, as every thread of the program is started.
#pragma once

#include <errno.h>
#include <pthread.h>
#include <signal.h>
#include <stdbool.h>

// Starts a thread with signals blocked: they are the main loop's business. A failure sets errno.
static inline bool thread_start(pthread_t *thread, void *(*work)(void *), void *context)
{
    sigset_t blocked, before;
    sigfillset(&blocked);
    // A blocked fault would end the process without the handler that restores the console.
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    sigdelset(&blocked, SIGFPE);
    sigdelset(&blocked, SIGILL);
    pthread_sigmask(SIG_SETMASK, &blocked, &before);
    int cause = pthread_create(thread, NULL, work, context);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    errno = cause;
    return cause == 0;
}
