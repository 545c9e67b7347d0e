// The coin switches and the service credit button, and what they do to the books.
#pragma once

#include "controls/coin_switch.h"
#include "records/archive.h"
#include "sound/tick_sound.h"

#define NO_SLOT (-1)

struct coin_door {
    struct archive *archive;
    const struct settings *settings;
    struct wired_switch {
        struct coin_switch contact;
        int slot;
    } switches[MAX_COIN_SWITCHES];
    int glow;                 // Ticks for which the credits stay lit after a coin.
    enum coin_outcome latest; // The player is told of a coin that bought nothing, while it glows.
    int testing;              // Ticks for which coins are the operator's, and are not counted.
};

// Takes an edge of ACTION_COIN. Returns whether it was a coin that counts.
bool coin_door_edge(struct coin_door *door, const struct control_event *event, struct cues *cues);
// For the next half second, coins are let in but not counted.
void coin_door_expect_test_coins(struct coin_door *door);
void coin_door_service_credit(struct coin_door *door, struct cues *cues);
// The kernel has dropped events, and coins may be among them.
void coin_door_overflow(struct coin_door *door);
void coin_door_tick(struct coin_door *door);

bool coin_door_is_jammed(const struct coin_door *door, int slot);
// The first slot with a switch that is stuck closed, or NO_SLOT.
int coin_door_jammed_slot(const struct coin_door *door);

bool coin_door_can_pay(const struct coin_door *door, int players);
void coin_door_pay(struct coin_door *door, int players);
// Gives back one player's price. False in free play.
bool coin_door_refund(struct coin_door *door);
// Whether a lockout coil should turn coins away.
bool coin_door_is_full(const struct coin_door *door);
