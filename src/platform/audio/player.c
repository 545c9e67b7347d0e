// The thread that feeds the device. Every few milliseconds it takes the ticks that have come, and
// renders as much as there is room for. The unit puts it before frames, so it does nothing slow.
#include "player.h"

#include "base/log.h"
#include "base/memory.h"
#include "base/thread.h"
#include "player_state.h"
#include "queue_length.h"

#define FEEDER_NAME "sound" // By which flipcade.service finds it.
#define NAPS_PER_QUEUE 5
#define LONGEST_BUSY_NAP (4 * MILLISECOND)
// HDMI sound stands still, with no error, while the picture is off.
#define STALL_LIMIT (500 * MILLISECOND)
#define STALE_AFTER (500 * MILLISECOND)

static void take_ticks(struct player *player, nanos now)
{
    struct stamped_tick tick;
    while (tick_queue_pop(&player->queue, &tick)) {
        if (player->pcm.handle && now - tick.time < STALE_AFTER) {
            player->source.apply(player->source.context, &tick.sound);
            player->ticks_to_settle -= player->ticks_to_settle > 0;
        }
    }
}

static void learn_need(struct player *player, nanos now)
{
    int queue_ms = (int)(player_lead_time(player) / MILLISECOND);
    if (player->pcm.underruns > 0) {
        int longer = queue_after_underrun(queue_ms, now - player->last_fed);
        if (longer > queue_ms && player->ticks_to_settle == 0) {
            player->need = (struct sound_need){player->device_hash, longer};
            log_info("the sound ran dry: now %d ms ahead", longer);
        }
        player->steady_since = now;
    } else if (now - player->steady_since > QUEUE_PROBATION &&
               player->need.device == player->device_hash && player->need.queue_ms > 0) {
        player->need.queue_ms = queue_after_probation((int)player->need.queue_ms);
        player->steady_since = now;
    }
    player->last_fed = now;
}

static void feed(struct player *player, nanos now)
{
    player_set_lead(player);
    int result = pcm_fill(&player->pcm, &player->source);
    learn_need(player, monotonic_now());
    pthread_mutex_lock(&player->lock);
    player->report.underruns += player->pcm.underruns;
    player->report.queue_ms = (float)player_lead_time(player) / MILLISECOND;
    player->report.need = player->need;
    pthread_mutex_unlock(&player->lock);

    if (result == 0 || player->pcm.underruns > 0) {
        player->pcm.underruns = 0;
        player->last_progress = now;
        // Forget the last problem only once the device has played for a while, so that one that
        // keeps failing is logged once.
        if (now - player->opened > SLOWEST_RETRY) {
            player->retry_delay = FIRST_RETRY;
            player->logged_problem[0] = player->logged_device[0] = '\0';
        }
    } else if (result != -EAGAIN ||
               now - player->last_progress > STALL_LIMIT + player_lead_time(player)) {
        pcm_close(&player->pcm);
        player_report_problem(player, player->outlet.name, result);
    }
}

static void *play(void *context)
{
    struct player *player = context;
    while (!atomic_load(&player->stopping)) {
        pthread_mutex_lock(&player->stream_lock);
        take_ticks(player, monotonic_now());
        if (player->pcm.handle) {
            feed(player, monotonic_now());
        }
        nanos nap = player->pcm.handle
                        ? min_nanos(player_lead_time(player) / NAPS_PER_QUEUE, LONGEST_BUSY_NAP)
                        : IDLE_NAP;
        pthread_mutex_unlock(&player->stream_lock);
        nanosleep(&(struct timespec){.tv_nsec = nap}, NULL);
    }
    return NULL;
}

struct player *player_create(struct audio_source source, struct audio_options options)
{
    struct player *player = allocate(sizeof *player);
    player->source = source;
    player->need = player->report.need = options.remembered;
    mutex_init_inheriting(&player->lock);
    pthread_mutex_init(&player->stream_lock, NULL);
    player_set_status(player, "starting");
    player_configure(player, options);
    atomic_store(&player->choice_changed, true);

    player->has_feeder = thread_start(&player->feeder, play, player);
    player->has_finder =
        player->has_feeder && thread_start(&player->finder, player_find_devices, player);
    if (player->has_finder) {
        pthread_setname_np(player->feeder, FEEDER_NAME);
    } else {
        log_warning("no sound: cannot start its threads: %s", strerror(errno));
        player_set_status(player, "no thread");
    }
    return player;
}

void player_destroy(struct player *player)
{
    atomic_store(&player->stopping, true);
    if (player->has_feeder) {
        pthread_join(player->feeder, NULL);
    }
    if (player->has_finder) {
        pthread_join(player->finder, NULL);
    }
    pthread_mutex_destroy(&player->stream_lock);
    pthread_mutex_destroy(&player->lock);
    free(player);
}

void player_submit(struct player *player, const struct tick_sound *sound)
{
    tick_queue_push(&player->queue, sound, monotonic_now());
}

void player_configure(struct player *player, struct audio_options options)
{
    pthread_mutex_lock(&player->lock);
    atomic_store(&player->least_queue_ms, options.least_queue_ms);
    if (strncmp(player->choice, options.device, sizeof player->choice - 1) != 0) {
        snprintf(player->choice, sizeof player->choice, "%s", options.device);
        atomic_store(&player->choice_changed, true);
    }
    pthread_mutex_unlock(&player->lock);
}

void player_retry(struct player *player)
{
    atomic_store(&player->retry_wanted, true);
}

void player_report(struct player *player, struct audio_report *report)
{
    pthread_mutex_lock(&player->lock);
    *report = player->report;
    pthread_mutex_unlock(&player->lock);
}
