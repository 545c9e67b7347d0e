// Keeps a screen lit. Whatever goes wrong, the last resort is the same: close everything and search
// afresh. That is also the only way to become master of a card that had one when it was opened.
#include "hotplug.h"
#include "recovery.h"
#include "screen.h"
#include <errno.h>
#include <flipcade/base/log.h>
#include <flipcade/base/memory.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/timerfd.h>
#include <unistd.h>

// No event tells that another master has quit.
#define SEARCH_INTERVAL SECOND
// Even without `wait`, a driver that evicts the firmware's framebuffer gets time to start.
#define SHORT_ABSENCE (5 * SECOND)
#define DRIVER_PATIENCE (30 * SECOND)

struct display {
    struct request request;
    bool wait;
    int epoll, timer;
    struct udev_monitor *hotplug;

    enum { STATE_SEARCHING, STATE_LIT, STATE_RELEASED, STATE_FAILED } state;
    nanos state_since;
    struct screen *screen;
    struct place place;
    struct display_mode mode;
    struct flip_watch flips;
    struct error logged_cause;

    // A newer event makes an unread one pointless, so one is all there is.
    struct display_event event;
    bool has_event;
};

static bool is_headless(const struct display *display)
{
    return display->request.target.kind == TARGET_HEADLESS;
}

static void announce(struct display *display, struct display_event event)
{
    display->event = event;
    display->has_event = true;
}

// 0 stops the timer. Setting it also makes it unreadable again.
static void wake_at(struct display *display, nanos time)
{
    struct itimerspec when = {.it_value = {time / SECOND, time % SECOND}};
    if (display->timer >= 0) {
        timerfd_settime(display->timer, TFD_TIMER_ABSTIME, &when, NULL);
    }
}

static bool watch(struct display *display, int fd)
{
    struct epoll_event interest = {.events = EPOLLIN, .data.fd = fd};
    return epoll_ctl(display->epoll, EPOLL_CTL_ADD, fd, &interest) == 0;
}

static void announce_ready(struct display *display)
{
    display->state = STATE_LIT;
    display->state_since = is_headless(display) ? HEADLESS_START_TIME : monotonic_now();
    display->mode = display->screen->mode;
    if (display->request.pixel_aspect > 0) {
        display->mode.pixel_aspect = display->request.pixel_aspect;
    }
    display->logged_cause.text[0] = '\0';
    flip_watch_abandon(&display->flips);
    wake_at(display, 0);
    announce(display, (struct display_event){DISPLAY_READY, display->state_since});
}

static void close_screen(struct display *display)
{
    if (display->screen) {
        if (display->screen->fd >= 0) {
            epoll_ctl(display->epoll, EPOLL_CTL_DEL, display->screen->fd, NULL);
        }
        display->screen->destroy(display->screen);
        display->screen = NULL;
    }
    if (display->state == STATE_LIT) {
        announce(display, (struct display_event){DISPLAY_LOST, monotonic_now()});
    }
    flip_watch_abandon(&display->flips);
    wake_at(display, 0);
    display->state = STATE_SEARCHING;
    display->state_since = monotonic_now();
}

// An open framebuffer keeps the card's memory reserved, and some drivers then fail to load at all.
static struct screen *open_framebuffer(struct display *display, const char *path,
                                       struct error *error)
{
    if (display->wait && display->request.target.kind == TARGET_AUTO &&
        monotonic_now() - display->state_since < DRIVER_PATIENCE &&
        hotplug_is_busy(display->hotplug)) {
        fail(error, "leaving %s alone until udev has loaded the drivers", path);
        return NULL;
    }
    return fbdev_create(path, error);
}

static bool open_screen(struct display *display, struct error *error)
{
    const struct request *request = &display->request;
    struct survey *survey = survey_create(NULL, -1);
    struct choice choice;
    if (choose_display(survey, request, &display->place, &choice, error)) {
        display->screen = choice.card ? kms_create(&choice, request->rgb_range, error)
                                      : open_framebuffer(display, choice.place.path, error);
    }
    survey_destroy(survey);
    if (!display->screen) {
        return false;
    }
    if (choice.wish_denied) {
        log_warning("the monitor does not list display.mode; `flipcade displays` shows its modes");
    }
    if (display->screen->fd >= 0) {
        watch(display, display->screen->fd);
    }
    display->place = choice.place;
    announce_ready(display);
    return true;
}

static void give_up(struct display *display, const char *cause)
{
    log_error("%s", cause);
    close_screen(display);
    display->state = STATE_FAILED;
    announce(display, (struct display_event){DISPLAY_FAILED, monotonic_now()});
}

static void search(struct display *display)
{
    bool was_away = display->logged_cause.text[0] != '\0';
    struct place before = display->place;
    struct error error;
    if (open_screen(display, &error)) {
        bool was_swapped = before.path[0] && before.monitor != display->place.monitor;
        // If this fails, so will the first flip, and recovery takes it from there.
        if ((was_away || was_swapped) && display->screen->restart) {
            display->screen->restart(display->screen);
        }
        return;
    }
    if (!display->wait && monotonic_now() - display->state_since > SHORT_ABSENCE) {
        give_up(display, error.text);
        return;
    }
    if (strcmp(error.text, display->logged_cause.text) != 0) {
        log_warning("%s", error.text);
        display->logged_cause = error;
    }
    // The flips failed for a reason that is now known.
    display->flips.failures = 0;
    wake_at(display, monotonic_now() + SEARCH_INTERVAL);
}

static void apply(struct display *display, enum remedy remedy)
{
    struct screen *screen = display->screen;
    if (remedy == REMEDY_GIVE_UP) {
        give_up(display, "the display shows no new frames even after reopening it; see what the "
                         "kernel's log says of its driver");
    } else if (remedy == REMEDY_MODESET && screen && screen->restart && screen->restart(screen)) {
        announce_ready(display);
    } else if (remedy != REMEDY_NONE) {
        close_screen(display);
        search(display);
    }
}

static enum remedy review_choice(struct display *display, struct hotplug_news news)
{
    if (news.device_removed) {
        return REMEDY_REOPEN;
    }
    struct survey *survey = survey_create(display->place.path, display->screen->fd);
    struct choice choice;
    bool chosen =
        choose_display(survey, &display->request, &display->place, &choice, &(struct error){0});
    struct hotplug_facts facts = {
        .same_choice = chosen && place_equals(&choice.place, &display->place),
        .link_is_bad = choice.connector && choice.connector->link_is_bad,
        .names_our_connector = news.connector_named,
        .since_modeset = monotonic_now() - display->state_since,
    };
    survey_destroy(survey);
    return remedy_for_hotplug(facts);
}

static void handle_hotplug(struct display *display)
{
    struct hotplug_news news = hotplug_read(display->hotplug, &display->place);
    if (news.any && display->state == STATE_LIT) {
        apply(display, review_choice(display, news));
    } else if (news.any && display->state == STATE_SEARCHING) {
        search(display);
    }
}

static void accept_flip(struct display *display, struct flip flip)
{
    if (flip_watch_complete(&display->flips, flip.tag)) {
        announce(display, (struct display_event){DISPLAY_FLIPPED, flip.time, flip.sequence});
    }
}

static void read_flips(struct display *display)
{
    struct screen *screen = display->screen;
    struct flip flip;
    while (!display->has_event && screen->read_flip && screen->read_flip(screen, &flip)) {
        accept_flip(display, flip);
    }
}

static void handle_timer(struct display *display)
{
    wake_at(display, 0);
    if (display->state == STATE_SEARCHING) {
        search(display);
    } else if (display->state == STATE_LIT) {
        read_flips(display);
        enum remedy remedy = flip_watch_check(&display->flips, monotonic_now());
        if (remedy != REMEDY_NONE) {
            log_warning("%s lost a page flip", display->mode.name);
            apply(display, remedy);
        }
    }
}

bool display_next_event(struct display *display, struct display_event *event)
{
    struct epoll_event ready;
    if (!display->has_event && !is_headless(display) &&
        epoll_wait(display->epoll, &ready, 1, 0) == 1) {
        if (ready.data.fd == display->timer) {
            handle_timer(display);
        } else if (ready.data.fd == hotplug_fd(display->hotplug)) {
            handle_hotplug(display);
        } else {
            read_flips(display);
        }
    }
    bool has_event = display->has_event;
    display->has_event = false;
    *event = display->event;
    return has_event;
}

void display_present(struct display *display)
{
    struct screen *screen = display->screen;
    int cause = screen->present(screen, flip_watch_begin(&display->flips, monotonic_now()));
    if (cause != 0) {
        log_warning("%s refused a frame: %s", display->mode.name, strerror(cause));
        apply(display, flip_watch_refused(&display->flips, cause));
        return;
    }
    accept_flip(display, screen->immediate_flip);
    if (display->flips.waiting) {
        wake_at(display, display->flips.deadline);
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
    display->hotplug = hotplug_open();
    return (display->hotplug && watch(display, display->timer) &&
            watch(display, hotplug_fd(display->hotplug))) ||
           fail(error, "cannot watch for displays: %s", strerror(errno));
}

struct display *display_create(const struct display_options *options, struct error *error)
{
    struct request request;
    if (!request_parse(&request, options, error)) {
        return NULL;
    }
    struct display *display = allocate(sizeof *display);
    *display = (struct display){
        .wait = options->wait, .epoll = -1, .timer = -1, .state_since = monotonic_now()};
    adopt_request(display, &request);
    if (is_headless(display)) {
        display->screen = headless_create(request.target.headless_mode);
        announce_ready(display);
    } else if (!start_watching(display, error) ||
               (!display->wait && !open_screen(display, error))) {
        display_destroy(display);
        return NULL;
    } else if (display->wait) {
        search(display);
    }
    return display;
}

void display_destroy(struct display *display)
{
    if (!display) {
        return;
    }
    close_screen(display);
    if (!is_headless(display)) {
        hotplug_close(display->hotplug);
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
    bool changed = !request_equals(&request, &display->request) &&
                   !(request.keep_mode && display->state == STATE_LIT);
    adopt_request(display, &request);
    if (changed && (display->state == STATE_LIT || display->state == STATE_SEARCHING)) {
        apply(display, REMEDY_REOPEN);
    }
}

void display_release(struct display *display)
{
    if (!is_headless(display) && display->state != STATE_FAILED) {
        close_screen(display);
        display->state = STATE_RELEASED;
    }
}

void display_acquire(struct display *display)
{
    if (!is_headless(display) && display->state != STATE_FAILED) {
        apply(display, display->state == STATE_LIT ? REMEDY_MODESET : REMEDY_REOPEN);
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
    return display->screen->buffer(display->screen);
}
