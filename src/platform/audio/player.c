// The sound thread. Every few milliseconds it takes the ticks that have come, renders as much as
// the device has room for, and looks for another device if there is a reason to.
#include "player.h"

#include "card_watch.h"
#include "outlets.h"
#include "pcm.h"
#include "tick_queue.h"
#include "unmute.h"
#include <flipcade/base/log.h>
#include <flipcade/base/maths.h>
#include <flipcade/base/memory.h>
#include <flipcade/base/text.h>
#include <flipcade/platform/thread.h>

#define BUSY_NAP (4 * MILLISECOND)
#define IDLE_NAP (50 * MILLISECOND)
#define FIRST_RETRY (250 * MILLISECOND)
#define SLOWEST_RETRY (8 * SECOND)
#define CARD_CHECK_INTERVAL (500 * MILLISECOND)
// A new card's permissions, and a television's account of itself, come a moment after the event.
#define SETTLING_TIME SECOND
// HDMI sound stands still, with no error, while the picture is off.
#define STALL_LIMIT (500 * MILLISECOND)
#define STALE_AFTER (500 * MILLISECOND)
#define LONGEST_SOUND (10 * SECOND)
#define NEVER INT64_MAX

struct player {
    struct audio_source source;
    pthread_t thread;
    bool has_thread;
    struct tick_queue queue;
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
    struct card_watch watch;
    char logged_device[AUDIO_NAME_SIZE], logged_problem[AUDIO_NAME_SIZE];
};

static nanos lead_time(const struct player *player)
{
    return player->pcm.lead_frames * SECOND / player->source.rate;
}

static void set_status(struct player *player, const char *status)
{
    pthread_mutex_lock(&player->lock);
    text_copy_printable(player->report.status, sizeof player->report.status, status);
    player->report.queued_ms = 0;
    pthread_mutex_unlock(&player->lock);
}

static void report_problem(struct player *player, const char *device, int cause)
{
    char problem[AUDIO_NAME_SIZE];
    // 524 is a number from inside the kernel, which a Pi lets out when its HDMI port has no sink.
    const char *reason = cause == -EBUSY    ? "busy with another program"
                         : cause == -EACCES ? "no permission; join the group audio"
                         : cause == -EAGAIN ? "has stopped playing"
                         : cause == -524    ? "no television is listening"
                                            : snd_strerror(cause);
    if (device) {
        snprintf(problem, sizeof problem, "%s: %s", device, reason);
    } else {
        snprintf(problem, sizeof problem, "%s", cause == -EACCES ? reason : "no sound card");
    }
    set_status(player, problem);
    if (strcmp(problem, player->logged_problem) != 0) {
        log_warning("no sound (%s); still trying", problem);
        memcpy(player->logged_problem, problem, sizeof problem);
    }
    player->next_search = monotonic_now() + player->retry_delay;
    player->retry_delay = min_nanos(2 * player->retry_delay, SLOWEST_RETRY);
}

// Sounds that were under way when the last device failed must not come back on the next.
static void skip_missed_time(struct player *player, nanos missed)
{
    int16_t unheard[2 * 1024];
    int64_t frames = min_nanos(missed, LONGEST_SOUND) * player->source.rate / SECOND;
    for (; frames > 0; frames -= COUNT_OF(unheard) / 2) {
        player->source.render(player->source.context, unheard, COUNT_OF(unheard) / 2);
    }
}

static int switch_to(struct player *player, const struct outlet *outlet)
{
    struct pcm pcm;
    int result = pcm_open(&pcm, outlet->name, player->source.rate);
    if (result < 0) {
        return result;
    }
    unmute_path_of(pcm.handle);
    if (!player->pcm.handle && player->last_progress) {
        skip_missed_time(player, monotonic_now() - player->last_progress);
    }
    pcm_close(&player->pcm);
    player->pcm = pcm;
    player->outlet = *outlet;
    player->opened = player->last_progress = monotonic_now();
    set_status(player, outlet->name);
    if (strcmp(outlet->name, player->logged_device) != 0) {
        log_info("sound on %s, %d ms ahead", outlet->name, (int)(lead_time(player) / MILLISECOND));
        memcpy(player->logged_device, outlet->name, sizeof outlet->name);
    }
    return 0;
}

// Takes the best outlet that opens. One that is playing gives way only to a better one.
static void choose_outlet(struct player *player, const struct outlet_list *list)
{
    for (int i = 0; i < list->count; i++) {
        if (strcmp(list->outlets[i].name, player->outlet.name) == 0) {
            player->outlet.merit = list->outlets[i].merit; // Its plug may have been pulled.
        }
    }
    int first_cause = 0;
    for (int i = 0; i < list->count; i++) {
        if (player->pcm.handle && list->outlets[i].merit <= player->outlet.merit) {
            return;
        }
        int result = switch_to(player, &list->outlets[i]);
        if (result == 0) {
            return;
        }
        first_cause = first_cause ? first_cause : result;
    }
    // A sound server that holds the card may share it as the default device.
    if (player->pcm.handle || switch_to(player, &(struct outlet){"default"}) == 0) {
        return;
    }
    if (list->count > 0) {
        report_problem(player, list->outlets[0].name, first_cause);
    } else {
        report_problem(player, NULL, access("/dev/snd/controlC0", R_OK) ? -errno : -ENODEV);
    }
}

static void open_named(struct player *player)
{
    struct outlet named = {0}, system = {0};
    memcpy(named.name, player->device, sizeof named.name);
    int result = switch_to(player, &named);
    // "default:CARD=x" fails where "default" has been redefined, and "sysdefault" is there for
    // that.
    snprintf(system.name, sizeof system.name, "sys%.124s", named.name);
    if (result < 0 && (strncmp(named.name, "default:", 8) != 0 || switch_to(player, &system) < 0)) {
        report_problem(player, named.name, result);
    }
}

static void search(struct player *player)
{
    player->next_search = NEVER;
    bool is_automatic = strcasecmp(player->device, "auto") == 0 || !player->device[0];
    if (is_automatic) {
        card_watch_listen(&player->watch);
    } else {
        card_watch_close(&player->watch);
    }
    struct outlet_list list;
    outlet_list_find(&list);
    pthread_mutex_lock(&player->lock);
    player->report.device_count = list.count;
    for (int i = 0; i < list.count; i++) {
        memcpy(player->report.devices[i], list.outlets[i].name, AUDIO_NAME_SIZE);
    }
    pthread_mutex_unlock(&player->lock);

    if (strcasecmp(player->device, "off") == 0) {
        set_status(player, "off");
    } else if (is_automatic) {
        choose_outlet(player, &list);
    } else if (!player->pcm.handle) {
        open_named(player);
    }
}

static bool cards_have_changed(struct player *player, nanos now)
{
    if (now < player->next_card_check) {
        return false;
    }
    player->next_card_check = now + CARD_CHECK_INTERVAL;
    return card_watch_has_news(&player->watch);
}

static void plan_search(struct player *player, nanos now)
{
    bool has_new_choice = atomic_exchange(&player->choice_changed, false);
    if (has_new_choice) {
        pthread_mutex_lock(&player->lock);
        memcpy(player->device, player->choice, sizeof player->device);
        pthread_mutex_unlock(&player->lock);
        pcm_close(&player->pcm);
    }
    bool has_news = cards_have_changed(player, now);
    if (atomic_exchange(&player->retry_wanted, false) || has_news || has_new_choice) {
        player->retry_delay = FIRST_RETRY;
        player->next_search = player->pcm.handle ? now + SETTLING_TIME : now;
    }
}

static void take_ticks(struct player *player, nanos now)
{
    struct stamped_tick tick;
    while (tick_queue_pop(&player->queue, &tick)) {
        if (player->pcm.handle && now - tick.time < STALE_AFTER) {
            player->source.apply(player->source.context, &tick.sound);
        }
    }
}

static void feed(struct player *player, nanos now)
{
    int result = pcm_fill(&player->pcm, &player->source);
    pthread_mutex_lock(&player->lock);
    player->report.underruns += player->pcm.underruns;
    player->report.queued_ms = 1000.0F * player->pcm.queued_frames / player->source.rate;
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
    } else if (result != -EAGAIN || now - player->last_progress > STALL_LIMIT + lead_time(player)) {
        pcm_close(&player->pcm);
        report_problem(player, player->outlet.name, result);
    }
}

static void ignore_alsa_complaint(const char *file, int line, const char *function, int cause,
                                  const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)cause, (void)format;
}

static void *play(void *context)
{
    struct player *player = context;
    snd_lib_error_set_handler(ignore_alsa_complaint);
    while (!atomic_load(&player->stopping)) {
        plan_search(player, monotonic_now());
        if (monotonic_now() >= player->next_search) {
            search(player);
        }
        take_ticks(player, monotonic_now());
        if (player->pcm.handle) {
            feed(player, monotonic_now());
        }
        nanosleep(&(struct timespec){.tv_nsec = player->pcm.handle ? BUSY_NAP : IDLE_NAP}, NULL);
    }
    pcm_close(&player->pcm);
    card_watch_close(&player->watch);
    snd_config_update_free_global();
    return NULL;
}

struct player *player_create(struct audio_source source, const char *device)
{
    struct player *player = allocate(sizeof *player);
    player->source = source;
    pthread_mutex_init(&player->lock, NULL);
    set_status(player, "starting");
    player_choose_device(player, device);
    atomic_store(&player->choice_changed, true);

    player->has_thread = thread_start(&player->thread, play, player);
    if (!player->has_thread) {
        log_warning("no sound: cannot start its thread: %s", strerror(errno));
        set_status(player, "no thread");
    }
    return player;
}

void player_destroy(struct player *player)
{
    atomic_store(&player->stopping, true);
    if (player->has_thread) {
        pthread_join(player->thread, NULL);
    }
    pthread_mutex_destroy(&player->lock);
    free(player);
}

void player_submit(struct player *player, const struct tick_sound *sound)
{
    tick_queue_push(&player->queue, sound, monotonic_now());
}

void player_choose_device(struct player *player, const char *device)
{
    pthread_mutex_lock(&player->lock);
    if (strncmp(player->choice, device, sizeof player->choice - 1) != 0) {
        snprintf(player->choice, sizeof player->choice, "%s", device);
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
