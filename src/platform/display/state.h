// What a display is made of. display.c takes the calls and the events; lighting.c acts on them.
#pragma once

#include "hotplug.h"
#include "kms_card.h"
#include "recovery.h"
#include "search.h"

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

    struct search search;
    nanos search_due;           // 0 if none is planned.
    struct hotplug_news news;   // What the next search is to look into.
    bool monitor_was_replugged; // Said the news that the present search is about.
    struct error logged_cause;

    // A newer event makes an unread one pointless, so one is all there is.
    struct display_event event;
    bool has_event;
};

void display_announce(struct display *display, struct display_event event);
bool display_watch(struct display *display, int fd);

// Makes `output` the one that is drawn on.
void lighting_adopt(struct display *display, struct output *output, nanos now);
// Ends the picture and any search, and enters `state`.
void lighting_stop(struct display *display, enum display_state state);
void lighting_close_card(struct display *display);
void lighting_sleep(struct display *display);
void lighting_apply(struct display *display, enum remedy remedy);

void lighting_start_search(struct display *display);
// Acts on the search's answer, and waits for it if need be. False, with the cause in
// `search.error`, if there is no picture afterwards.
bool lighting_take_answer(struct display *display);
// After such a failure: logs the cause, and plans the next search or gives up.
void lighting_try_later(struct display *display);
