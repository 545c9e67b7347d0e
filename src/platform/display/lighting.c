// Keeps a screen lit. Whatever goes wrong, the cure is the same: switch the output off, search
// again, and set one mode.
#include "lighting.h"
#include "base/log.h"
#include "marquee.h"

#include <string.h>
#include <sys/epoll.h>

// No event tells that another master has quit.
#define SEARCH_INTERVAL SECOND
// Even without `wait`, a driver that evicts the firmware's framebuffer gets time to start.
#define SHORT_ABSENCE (5 * SECOND)
#define DRIVER_PATIENCE (30 * SECOND)

void lighting_adopt(struct display *display, struct output *output, nanos now)
{
    display->output = output;
    display->state = STATE_LIT;
    display->state_since = now;
    display->mode = output->mode;
    if (display->request.quarter_turns > 0) {
        display->mode.orientation = (enum rotation)display->request.quarter_turns;
    }
    if (display->request.pixel_aspect > 0) {
        display->mode.pixel_aspect = display->request.pixel_aspect;
    }
    display->logged_cause.text[0] = '\0';
    display_announce(display, (struct display_event){DISPLAY_READY, now});
}

static void close_output(struct display *display)
{
    marquee_close(display);
    if (display->output) {
        display->output->destroy(display->output);
        display->output = NULL;
        flip_watch_abandon(&display->flips);
        display->state = STATE_SEARCHING;
        display->state_since = monotonic_now();
        display_announce(display, (struct display_event){DISPLAY_LOST, display->state_since});
    }
}

void lighting_stop(struct display *display, enum display_state state)
{
    search_end(&display->search);
    close_output(display);
    display->search_due = 0;
    display->news = (struct hotplug_news){0};
    display->state = state;
    display->state_since = monotonic_now();
}

void lighting_close_card(struct display *display)
{
    if (display->card) {
        epoll_ctl(display->epoll, EPOLL_CTL_DEL, display->card->fd, NULL);
        kms_card_close(display->card);
        display->card = NULL;
    }
}

void lighting_sleep(struct display *display)
{
    if (display->output->blank) {
        display->output->blank(display->output);
    }
    lighting_stop(display, STATE_ASLEEP);
}

static void give_up(struct display *display, const char *cause)
{
    log_error("%s", cause);
    lighting_stop(display, STATE_FAILED);
    display_announce(display, (struct display_event){DISPLAY_FAILED, monotonic_now()});
}

void lighting_apply(struct display *display, enum remedy remedy)
{
    if (remedy == REMEDY_GIVE_UP) {
        give_up(display, "the display shows no new frames even after setting its mode again; see "
                         "what the kernel's log says of its driver");
    } else if (remedy != REMEDY_NONE) {
        lighting_stop(display, STATE_SEARCHING);
        if (remedy == REMEDY_REOPEN) {
            lighting_close_card(display);
        }
        lighting_start_search(display);
    }
}

void lighting_start_search(struct display *display)
{
    struct search *search = &display->search;
    search->request = display->request;
    search->in_use = display->place;
    search->scope = (struct survey_scope){.probe = display->news.probe};
    if (display->card) {
        search->scope.held[0] = (struct held_card){display->card->path, display->card->fd};
    }
    const struct kms_card *other = display->marquee.own_card;
    if (other) {
        search->scope.held[1] = (struct held_card){other->path, other->fd};
    }
    display->monitor_was_replugged = display->news.connector_named;
    display->news = (struct hotplug_news){0};
    display->search_due = 0;
    search_start(search);
}

// An open framebuffer keeps the card's memory reserved, and some drivers then fail to load at all.
static struct output *open_framebuffer(struct display *display, const char *path,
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

static struct output *open_output(struct display *display, const struct choice *choice,
                                  struct error *error)
{
    if (display->card && strcmp(display->card->path, choice->place.path) != 0) {
        lighting_close_card(display);
    }
    if (!choice->card) {
        return open_framebuffer(display, choice->place.path, error);
    }
    if (!display->card) {
        display->card = kms_card_open(choice->card, error);
        if (!display->card) {
            return NULL;
        }
        display_watch(display, display->card->fd);
    }
    return kms_output_create(display->card, choice, display->request.rgb_range, error);
}

// Whether the picture can stay as it is.
static bool answer_changes_nothing(const struct display *display)
{
    const struct choice *choice = &display->search.choice;
    return display->output && display->search.found &&
           place_equals(&choice->place, &display->place) &&
           !(choice->connector && choice->connector->link_is_bad) &&
           !display->monitor_was_replugged;
}

bool lighting_take_answer(struct display *display)
{
    struct search *search = &display->search;
    search_wait(search);
    bool is_kept = answer_changes_nothing(display);
    if (!is_kept) {
        close_output(display);
        struct output *output =
            search->found ? open_output(display, &search->choice, &search->error) : NULL;
        if (output) {
            display->place = search->choice.place;
            lighting_adopt(display, output, monotonic_now());
        }
        if (output && search->choice.wish_denied) {
            log_warning("the monitor does not list display.mode; `flipcade displays` shows its "
                        "modes");
        }
    }
    if (display->output && display->powered) {
        marquee_follow(display, display->is_busy && is_kept);
    }
    search_end(search);

    bool lit = display->output != NULL;
    if (lit && !display->powered) {
        lighting_sleep(display);
    }
    return lit;
}

void lighting_try_later(struct display *display)
{
    const struct error *error = &display->search.error;
    if (!display->wait && monotonic_now() - display->state_since > SHORT_ABSENCE) {
        give_up(display, error->text);
        return;
    }
    if (strcmp(error->text, display->logged_cause.text) != 0) {
        log_warning("%s", error->text);
        display->logged_cause = *error;
    }
    display->flips.failures = 0; // If flips failed, the reason is now known.
    if (display->search_due == 0) {
        display->search_due = monotonic_now() + SEARCH_INTERVAL;
    }
}
