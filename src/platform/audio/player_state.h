// What the two sound threads share: player.c feeds a device, and search.c finds one.
#pragma once

#include "card_watch.h"
#include "outlets.h"
#include "pcm.h"
#include "tick_queue.h"

#include <pthread.h>

#define FIRST_RETRY (250 * MILLISECOND)
#define SLOWEST_RETRY (8 * SECOND)
#define IDLE_NAP (50 * MILLISECOND)

struct player {
    struct audio_source source;
    pthread_t feeder, finder;
    bool has_feeder, has_finder;
    struct tick_queue queue;
    atomic_int least_queue_ms;
    atomic_bool stopping, choice_changed, retry_wanted;
    _Atomic nanos next_search;

    // Held only for copying these two, never across a call to ALSA.
    pthread_mutex_t lock;
    char choice[AUDIO_NAME_SIZE];
    struct audio_report report;

    // The finder's own.
    char device[AUDIO_NAME_SIZE];
    struct card_watch watch;
    nanos next_card_check;

    // Guards the rest, and the source. It lends no priority, or opening a device would hold up
    // frames. So the finder takes it only when something has changed.
    pthread_mutex_t stream_lock;
    struct pcm pcm;
    struct outlet outlet;
    nanos retry_delay;
    nanos opened, last_progress; // 0 until a device has been open.
    nanos last_fed, steady_since;
    int ticks_to_settle; // Until then an underrun is put down to starting, and teaches nothing.
    int64_t device_hash;
    struct sound_need need;
    char logged_device[AUDIO_NAME_SIZE], logged_problem[AUDIO_NAME_SIZE];
};

// Gives the stream the queue that the settings and the device need.
void player_set_lead(struct player *player);

// How much sound is kept queued.
nanos player_lead_time(const struct player *player);
void player_set_status(struct player *player, const char *status);
// Shows and logs the cause, and sets the time of the next search. `device` is NULL if none was
// found.
void player_report_problem(struct player *player, const char *device, int cause);

// The finder's thread. Its context is the player.
void *player_find_devices(void *context);
