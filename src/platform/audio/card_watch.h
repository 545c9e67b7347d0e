// Notices a reason to choose the output again: a card that comes or goes, a plug in a jack, or a
// monitor that changes.
#pragma once

#include <alsa/asoundlib.h>
#include <stdbool.h>

#define MAX_WATCHED_CARDS 8

// Zeroed, it listens to no card.
struct card_watch {
    struct timespec cards_changed;
    snd_ctl_t *cards[MAX_WATCHED_CARDS];
};

// Starts to listen to the jacks of the cards that are there now.
void card_watch_listen(struct card_watch *watch);
void card_watch_close(struct card_watch *watch);
// Whether anything has changed since the last call. Never waits.
bool card_watch_has_news(struct card_watch *watch);
