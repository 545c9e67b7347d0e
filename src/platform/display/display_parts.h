// What a display is made of. display.c takes the calls and the events; lighting.c acts on them.
#pragma once

#include "hotplug.h"
#include "kms/card.h"
#include "recovery.h"
#include "search.h"

#include <sys/epoll.h>

enum display_state {
    STATE_SEARCHING,
    STATE_LIT,
    STATE_ASLEEP,   // Switched off on purpose. The card is still ours.
    STATE_RELEASED, // Another terminal has the screen.
    STATE_FAILED,
};

struct display {
    struct request request;
    bool wait, powered;
    int epoll, timer;
    struct udev_monitor *hotplug;

    enum display_state state;
    nanos state_since;
    struct kms_card *card; // NULL unless we hold one.
    struct output *output; // NULL unless lit.
    struct place place;    // Where the picture is, or last was.
    struct display_mode mode;
    struct flip_watch flips;

    struct marquee {
        struct output *output;     // NULL unless lit.
        struct kms_card *own_card; // Unless NULL, it is on another card than the game.
        struct place place;
        bool is_waiting; // It has come or gone while the display was busy.
    } marquee;
    bool is_busy;

    struct search search;
    nanos search_due;           // 0 if none is planned.
    struct hotplug_news news;   // What the next search is to look into.
    bool monitor_was_replugged; // That is why the present search was begun.
    struct error logged_cause;

    // A newer event makes an unread one pointless, so one is all there is.
    struct display_event event;
    bool has_event;
};

static inline void display_announce(struct display *display, struct display_event event)
{
    display->event = event;
    display->has_event = true;
}

static inline bool display_watch(struct display *display, int fd)
{
    struct epoll_event interest = {.events = EPOLLIN, .data.fd = fd};
    return epoll_ctl(display->epoll, EPOLL_CTL_ADD, fd, &interest) == 0;
}
