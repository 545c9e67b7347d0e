// The display as the loop sees it: its calls, and one descriptor for flips, hotplug events,
// finished searches and deadlines.
#include "base/log.h"
#include "base/memory.h"
#include "lighting.h"

#include <assert.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/timerfd.h>
#include <unistd.h>

static bool is_headless(const struct display *display)
{
    return display->request.target.kind == TARGET_HEADLESS;
}

static bool wants_picture(const struct display *display)
{
    return display->state == STATE_LIT || display->state == STATE_SEARCHING;
}

// Sets the timer to the nearest deadline, or stops it. Either makes it unreadable again.
static void set_timer(struct display *display)
{
    nanos time = display->search.started ? 0 : display->search_due;
    if (display->flips.waiting) {
        time = time ? min_nanos(time, display->flips.deadline) : display->flips.deadline;
    }
    struct itimerspec when = {.it_value = {time / SECOND, time % SECOND}};
    timerfd_settime(display->timer, TFD_TIMER_ABSTIME, &when, NULL);
}

static void accept_flip(struct display *display, struct flip flip)
{
    if (flip_watch_complete(&display->flips, flip.tag)) {
        display_announce(display,
                         (struct display_event){DISPLAY_FLIPPED, flip.time, flip.sequence});
    }
}

static void read_flips(struct display *display)
{
    struct flip flip;
    while (!display->has_event && display->card && kms_card_read_flip(display->card, &flip)) {
        accept_flip(display, flip);
    }
}

static void handle_hotplug(struct display *display)
{
    const char *path = display->card ? display->card->path : display->place.path;
    struct hotplug_news news = hotplug_read(display->hotplug, path, display->place.connector_id);
    if (news.device_removed && (display->card || display->output)) {
        lighting_apply(display, REMEDY_REOPEN);
    } else if (news.any && wants_picture(display)) {
        nanos now = monotonic_now();
        // Just after a mode set, news of our monitor is not a replug. It is the monitor's answer,
        // which is waited out, or udev's late word of a new card.
        bool is_new_mode = display->output && now < display->state_since + HOTPLUG_ECHO;
        bool may_be_echo = is_new_mode && strcmp(news.probe.card, path) == 0;
        news.connector_named &= display->output && !is_new_mode;
        display->news = hotplug_merge(display->news, news);
        nanos due = may_be_echo ? display->state_since + HOTPLUG_ECHO : now;
        display->search_due = display->search_due ? min_nanos(display->search_due, due) : due;
    }
}

static void handle_timer(struct display *display)
{
    read_flips(display);
    nanos now = monotonic_now();
    enum remedy remedy = flip_watch_check(&display->flips, now);
    if (remedy != REMEDY_NONE) {
        log_warning("%s lost a page flip", display->mode.name);
        lighting_apply(display, remedy);
    } else if (display->search_due && display->search_due <= now && !display->search.started) {
        lighting_start_search(display);
    }
}

static void handle_source(struct display *display, int fd)
{
    if (fd == display->timer) {
        handle_timer(display);
    } else if (fd == hotplug_fd(display->hotplug)) {
        handle_hotplug(display);
    } else if (fd != display->search.done_fd) {
        read_flips(display);
        return; // The timer is set again with the next frame.
    } else if (!lighting_take_answer(display)) {
        lighting_try_later(display);
    }
    set_timer(display);
}

bool display_next_event(struct display *display, struct display_event *event)
{
    struct epoll_event ready;
    if (!display->has_event && !is_headless(display) &&
        epoll_wait(display->epoll, &ready, 1, 0) == 1) {
        handle_source(display, ready.data.fd);
    }
    bool has_event = display->has_event;
    display->has_event = false;
    *event = display->event;
    return has_event;
}

void display_present(struct display *display, const struct box *changes, int count)
{
    assert(display->state == STATE_LIT);
    struct frame frame = {flip_watch_begin(&display->flips, monotonic_now()), changes, count};
    struct flip flip = {0};
    int cause = display->output->present(display->output, frame, &flip);
    if (cause != 0) {
        log_warning("%s refused a frame: %s", display->mode.name, strerror(cause));
        lighting_apply(display, flip_watch_refused(&display->flips, cause));
    } else if (flip.tag == frame.tag) {
        accept_flip(display, flip);
    } else {
        set_timer(display);
    }
}

static void adopt_request(struct display *display, const struct request *request)
{
    if (request->complaint.text[0] &&
        strcmp(request->complaint.text, display->request.complaint.text) != 0) {
        log_warning("%s", request->complaint.text);
    }
    display->request = *request;
}

static bool start_watching(struct display *display, struct error *error)
{
    display->epoll = epoll_create1(EPOLL_CLOEXEC);
    display->timer = timerfd_create(CLOCK_MONOTONIC, TFD_CLOEXEC | TFD_NONBLOCK);
    display->search.done_fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    display->hotplug = hotplug_open();
    return (display->hotplug && display_watch(display, display->timer) &&
            display_watch(display, display->search.done_fd) &&
            display_watch(display, hotplug_fd(display->hotplug))) ||
           fail(error, "cannot watch for displays: %s", strerror(errno));
}

// The first search is the only one that is waited for.
static bool light_first(struct display *display, struct error *error)
{
    lighting_start_search(display);
    if (lighting_take_answer(display)) {
        return true;
    }
    if (!display->wait) {
        *error = display->search.error;
        return false;
    }
    lighting_try_later(display);
    set_timer(display);
    return true;
}

struct display *display_create(const struct display_options *options, struct error *error)
{
    struct request request;
    if (!request_parse(&request, options, error)) {
        return NULL;
    }
    struct display *display = allocate(sizeof *display);
    *display = (struct display){
        .wait = options->wait, .powered = true, .epoll = -1, .state_since = monotonic_now()};
    adopt_request(display, &request);
    if (is_headless(display)) {
        lighting_adopt(display, headless_create(request.target.headless_mode), HEADLESS_START_TIME);
    } else if (!start_watching(display, error) || !light_first(display, error)) {
        display_destroy(display);
        return NULL;
    }
    return display;
}

void display_destroy(struct display *display)
{
    if (!display) {
        return;
    }
    lighting_stop(display, STATE_RELEASED);
    lighting_close_card(display);
    if (!is_headless(display)) {
        hotplug_close(display->hotplug);
        close(display->search.done_fd);
        close(display->timer);
        close(display->epoll);
    }
    free(display);
}

void display_configure(struct display *display, const struct display_options *options)
{
    struct request request;
    if (is_headless(display) || !request_parse(&request, options, &(struct error){0})) {
        return;
    }
    bool changed = !request_equals(&request, &display->request);
    adopt_request(display, &request);
    // A search that is under way follows the old request, and so must not be acted on.
    bool can_stay = request.keep_mode && display->output && !display->search.started;
    if (changed && wants_picture(display) && !can_stay) {
        lighting_apply(display, REMEDY_MODESET);
    }
}

void display_set_power(struct display *display, bool on)
{
    if (is_headless(display) || on == display->powered) {
        return;
    }
    display->powered = on;
    if (!on && display->state == STATE_LIT) {
        lighting_sleep(display);
    } else if (on && display->state == STATE_ASLEEP) {
        lighting_apply(display, REMEDY_MODESET);
    }
}

void display_set_busy(struct display *display, bool is_busy)
{
    display->is_busy = is_busy;
    if (!is_busy && display->marquee.is_waiting && !display->search.started &&
        !display->search_due) {
        display->search_due = monotonic_now();
        set_timer(display);
    }
}

void display_step_down(struct display *display)
{
    if (display->state == STATE_LIT && place_step_down(&display->place, &display->request)) {
        log_info("this machine cannot keep up with the monitor: choosing a slower mode");
        lighting_apply(display, REMEDY_MODESET);
    }
}

void display_release(struct display *display)
{
    if (!is_headless(display) && display->state != STATE_FAILED) {
        lighting_stop(display, STATE_RELEASED);
        lighting_close_card(display);
    }
}

void display_acquire(struct display *display)
{
    if (!is_headless(display) && display->state != STATE_FAILED) {
        lighting_apply(display, REMEDY_MODESET);
    }
}

int display_fd(const struct display *display)
{
    return display->epoll;
}

const struct display_mode *display_mode(const struct display *display)
{
    return &display->mode;
}

struct surface display_buffer(struct display *display)
{
    assert(display->state == STATE_LIT);
    return display->output->buffer(display->output);
}
