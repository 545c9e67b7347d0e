// The screen of a live game while it runs.
#pragma once

#include "cabinet/coin_door.h"
#include "pause.h"

struct playing {
    struct play *play;
    struct coin_door *coin_door; // For those who join.
    const struct pause *pause;
    bool shows_pause_button; // Someone plays by touch, and has no Start.
    // By seat: ticks for which Start does not pause, and ticks of play that a newcomer is owed.
    int deaf_ticks[MAX_PLAYERS], owed_ticks[MAX_PLAYERS];
    int firing_ticks[MAX_PLAYERS]; // Until fire at that seat is taken as a wish to join.
    bool has_refunded;
    int medals,
        medal_ticks; // How many have been earned, and for how long the latest is still news.
};

extern const struct screen playing_screen;

// For a game that a press has just started or resumed.
struct answer playing_open(struct playing *playing);
// For a game that has ended. Those who joined it too late get their credit back, unless they are
// among the seats that ended it.
void playing_refund(struct playing *playing, seat_set quitters);
