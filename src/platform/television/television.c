// The thread that keeps every CEC adapter of the machine.
#include "television.h"

#include "base/file.h"
#include "base/memory.h"
#include "base/thread.h"
#include "cec.h"

#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/inotify.h>
#include <unistd.h>

#define MAX_ADAPTERS 8

enum wish { WISH_NO_CEC, WISH_SCREEN_OFF, WISH_SCREEN_ON, WISH_TO_END };

struct television {
    pthread_t thread;
    atomic_int wish;
    int bell; // An eventfd: the wish has changed.

    // The thread's own.
    struct cec_adapter adapters[MAX_ADAPTERS];
    int count;
};

static void open_if_new(void *context, const char *path)
{
    struct television *television = context;
    bool is_new = strncmp(basename(path), "cec", 3) == 0 && television->count < MAX_ADAPTERS;
    for (int i = 0; i < television->count; i++) {
        is_new &= strcmp(television->adapters[i].path, path) != 0;
    }
    television->count += is_new && cec_open(&television->adapters[television->count], path);
}

static void close_adapter(struct television *television, int index)
{
    cec_close(&television->adapters[index]);
    television->adapters[index] = television->adapters[--television->count];
}

static void *keep_adapters(void *context)
{
    struct television *television = context;
    enum { BELL, DEVICES, ADAPTERS };
    struct pollfd sources[ADAPTERS + MAX_ADAPTERS] = {
        [BELL] = {television->bell, POLLIN},
        [DEVICES] = {inotify_init1(IN_NONBLOCK | IN_CLOEXEC), POLLIN},
    };
    // A new node can be opened only once udev has changed its group.
    inotify_add_watch(sources[DEVICES].fd, "/dev", IN_CREATE | IN_ATTRIB);
    for (enum wish wish = WISH_NO_CEC; wish != WISH_TO_END;) {
        for (int i = 0; i < television->count; i++) {
            sources[ADAPTERS + i] = (struct pollfd){television->adapters[i].fd, POLLIN | POLLPRI};
        }
        poll(sources, ADAPTERS + television->count, -1);
        char news[4096];
        bool may_have_new = eventfd_read(television->bell, &(eventfd_t){0}) == 0;
        may_have_new |= read(sources[DEVICES].fd, news, sizeof news) > 0;
        wish = atomic_load(&television->wish);
        bool uses_cec = wish == WISH_SCREEN_OFF || wish == WISH_SCREEN_ON;
        if (uses_cec && may_have_new) {
            folder_visit("/dev", "", open_if_new, television);
        }
        for (int i = television->count - 1; i >= 0; i--) {
            if (!uses_cec || !cec_serve(&television->adapters[i], wish == WISH_SCREEN_ON)) {
                close_adapter(television, i);
            }
        }
    }
    close(sources[DEVICES].fd);
    return NULL;
}

static void make_wish(struct television *television, enum wish wish)
{
    if (atomic_exchange(&television->wish, wish) != (int)wish) {
        eventfd_write(television->bell, 1);
    }
}

struct television *television_create(void)
{
    struct television *television = allocate(sizeof *television);
    television->bell = eventfd(0, EFD_NONBLOCK | EFD_CLOEXEC);
    if (!thread_start(&television->thread, keep_adapters, television)) {
        close(television->bell);
        free(television);
        return NULL;
    }
    return television;
}

void television_destroy(struct television *television)
{
    if (television) {
        make_wish(television, WISH_TO_END);
        pthread_join(television->thread, NULL);
        close(television->bell);
        free(television);
    }
}

void television_follow(struct television *television, bool uses_cec, bool screen_is_on)
{
    make_wish(television, !uses_cec      ? WISH_NO_CEC
                          : screen_is_on ? WISH_SCREEN_ON
                                         : WISH_SCREEN_OFF);
}
