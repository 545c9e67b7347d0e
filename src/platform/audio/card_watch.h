// Notices a reason to choose the output again: a card that comes or goes, a plug in a jack, or a
// monitor that changes.
#pragma once

#include <alsa/asoundlib.h>
#include <stdbool.h>

#define MAX_WATCHED_CARDS 8

struct card_watch {
    struct udev *udev;
    struct udev_monitor *monitor; // Of cards that come and go.
    snd_ctl_t *cards[MAX_WATCHED_CARDS];
};

void card_watch_start(struct card_watch *watch);
// Starts to listen to the jacks of the cards that are there now.
void card_watch_listen(struct card_watch *watch);
// Stops listening to jacks.
void card_watch_close(struct card_watch *watch);
void card_watch_finish(struct card_watch *watch);
// Whether anything has changed since the last call. Never waits.
bool card_watch_has_news(struct card_watch *watch);
