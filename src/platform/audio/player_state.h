// What the two halves of the sound thread share: player.c feeds a device, and search.c finds one.
#pragma once

#include "card_watch.h"
#include "outlets.h"
#include "pcm.h"
#include "tick_queue.h"

#include <pthread.h>

#define FIRST_RETRY (250 * MILLISECOND)
#define SLOWEST_RETRY (8 * SECOND)

struct player {
    struct audio_source source;
    pthread_t thread;
    bool has_thread;
    struct tick_queue queue;
    atomic_int least_queue_ms;
    atomic_bool stopping, choice_changed, retry_wanted;

    // Held only for copying these two, never across a call to ALSA.
    pthread_mutex_t lock;
    char choice[AUDIO_NAME_SIZE];
    struct audio_report report;

    // The rest is the thread's own.
    char device[AUDIO_NAME_SIZE];
    struct pcm pcm;
    struct outlet outlet;
    nanos next_search, retry_delay, next_card_check;
    nanos opened, last_progress; // 0 until a device has been open.
    nanos last_fed, steady_since;
    int ticks_to_settle; // Until then an underrun is put down to starting, and teaches nothing.
    int64_t device_hash;
    struct sound_need need;
    struct card_watch watch;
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

// Brings `next_search` forward if the choice, the cards or their plugs have changed.
void player_plan_search(struct player *player, nanos now);
void player_search(struct player *player);
