// The thread that finds a device: the one that was named, or else the best that opens. The device
// that is playing goes on while the cards are listed.
#include "base/log.h"
#include "player_state.h"
#include "queue_length.h"
#include "unmute.h"

#include <flipcade/hash.h>
#include <flipcade/maths.h>
#include <flipcade/text.h>

#define CARD_CHECK_INTERVAL (500 * MILLISECOND)
// A new card's permissions, and a television's account of itself, come a moment after the event.
#define SETTLING_TIME SECOND
#define LONGEST_SOUND (10 * SECOND)
#define NEVER INT64_MAX
#define SETTLING_TICKS 120

void player_set_lead(struct player *player)
{
    int needed = player->need.device == player->device_hash ? (int)player->need.queue_ms : 0;
    int queue_ms = clamp_int(needed, atomic_load(&player->least_queue_ms), LONGEST_QUEUE_MS);
    pcm_set_lead(&player->pcm, queue_ms * player->source.rate / 1000);
}

nanos player_lead_time(const struct player *player)
{
    return player->pcm.lead_frames * SECOND / player->source.rate;
}

void player_set_status(struct player *player, const char *status)
{
    pthread_mutex_lock(&player->lock);
    text_copy_printable(player->report.status, sizeof player->report.status, status);
    player->report.queue_ms = 0;
    pthread_mutex_unlock(&player->lock);
}

void player_report_problem(struct player *player, const char *device, int cause)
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
    player_set_status(player, problem);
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
    player->last_fed = player->steady_since = player->opened;
    player->ticks_to_settle = SETTLING_TICKS;
    player->device_hash = (int64_t)hash_bytes(HASH_START, outlet->name, strlen(outlet->name));
    player_set_lead(player);
    player_set_status(player, outlet->name);
    if (strcmp(outlet->name, player->logged_device) != 0) {
        log_info("sound on %s, %d ms ahead", outlet->name,
                 (int)(player_lead_time(player) / MILLISECOND));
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
        player_report_problem(player, list->outlets[0].name, first_cause);
    } else {
        player_report_problem(player, NULL, access("/dev/snd/controlC0", R_OK) ? -errno : -ENODEV);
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
        player_report_problem(player, named.name, result);
    }
}

static void search(struct player *player)
{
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

    pthread_mutex_lock(&player->stream_lock);
    player->next_search = NEVER;
    if (strcasecmp(player->device, "off") == 0) {
        player_set_status(player, "off");
    } else if (is_automatic) {
        choose_outlet(player, &list);
    } else if (!player->pcm.handle) {
        open_named(player);
    }
    pthread_mutex_unlock(&player->stream_lock);
}

static bool cards_have_changed(struct player *player, nanos now)
{
    if (now < player->next_card_check) {
        return false;
    }
    player->next_card_check = now + CARD_CHECK_INTERVAL;
    return card_watch_has_news(&player->watch);
}

// Brings the next search forward if the choice, the cards or their plugs have changed.
static void plan_search(struct player *player, nanos now)
{
    bool has_news = cards_have_changed(player, now);
    bool has_new_choice = atomic_exchange(&player->choice_changed, false);
    if (!atomic_exchange(&player->retry_wanted, false) && !has_news && !has_new_choice) {
        return;
    }
    pthread_mutex_lock(&player->stream_lock);
    if (has_new_choice) {
        pthread_mutex_lock(&player->lock);
        memcpy(player->device, player->choice, sizeof player->device);
        pthread_mutex_unlock(&player->lock);
        pcm_close(&player->pcm);
    }
    player->ticks_to_settle = SETTLING_TICKS;
    player->retry_delay = FIRST_RETRY;
    player->next_search = player->pcm.handle ? now + SETTLING_TIME : now;
    pthread_mutex_unlock(&player->stream_lock);
}

static void ignore_alsa_complaint(const char *file, int line, const char *function, int cause,
                                  const char *format, ...)
{
    (void)file, (void)line, (void)function, (void)cause, (void)format;
}

void *player_find_devices(void *context)
{
    struct player *player = context;
    snd_lib_error_set_handler(ignore_alsa_complaint);
    card_watch_start(&player->watch);
    while (!atomic_load(&player->stopping)) {
        plan_search(player, monotonic_now());
        if (monotonic_now() >= player->next_search) {
            search(player);
        }
        nanosleep(&(struct timespec){.tv_nsec = IDLE_NAP}, NULL);
    }
    pthread_mutex_lock(&player->stream_lock);
    pcm_close(&player->pcm);
    pthread_mutex_unlock(&player->stream_lock);
    card_watch_finish(&player->watch);
    snd_config_update_free_global();
    return NULL;
}
