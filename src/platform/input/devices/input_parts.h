// The input's state, which three threads share:
//
//   the caller's    reads the devices when it dispatches, so that a press waits for no other thread
//   the reader      reads them too, so that the kernel's queues never fill while the caller stalls
//   the keeper      does all that is slow: opens and closes devices, builds layouts, lights lamps
//
// Whoever reads puts the events in the backlog, and the caller's thread delivers them.
#pragma once

#include "backlog.h"
#include "node.h"

#include <pthread.h>
#include <semaphore.h>
#include <stdatomic.h>

// In `lamps_wanted`, above the bits for the seats.
#define REFUSE_COINS (1U << MAX_PLAYERS)

// A copy of the caller's options.
struct input_settings {
    char ports[MAX_PLAYERS][PORT_LIST_SIZE];
    struct layout_rules rules;
    struct lamp_options lamps;
    bool grab;
};

struct input {
    // These never change.
    control_handler *handler;
    void *context;
    FILE *commentary;
    struct motors *motors;
    int devices;      // An epoll set of the nodes that are read, and of the timer.
    int typing_timer; // Runs out when keys that were held back are due.
    int news;         // An eventfd: the backlog has something.
    int caller_fd;    // An epoll set of those two.
    int keeper_bell;  // An eventfd: the keeper has something to do.
    int stop;         // An eventfd: the threads are to end.

    atomic_uint lamps_wanted;
    sem_t first_scan_done;

    // Guards the fields below it and the nodes. No device is opened or closed while it is held.
    pthread_mutex_t lock;
    struct node *nodes; // Only the keeper changes the list, so it may walk it without the lock.
    struct panel panel;
    struct backlog backlog;
    struct input_settings settings;
    bool settings_changed;

    // The caller's own.
    struct backlog delivering;
    pthread_t reader, keeper;
    bool has_reader, has_keeper;

    // The keeper's own.
    struct udev *udev;
    struct udev_monitor *monitor;
    struct input_settings in_force;
};

// reader.c
void *reader_run(void *context);
// These need the lock.
void read_devices(struct input *input);
void update_grabs(struct input *input);
void stop_reading(struct input *input, struct node *node);
// Releases the lock, and wakes the caller if the backlog has something.
void unlock_with_news(struct input *input);

// keeper.c
// On failure errno is set.
bool keeper_listen(struct input *input);
void *keeper_run(void *context);
