// The modes that players can choose from, in the order in which they are shown, game by game, and
// today's challenge. The setting `game.offer` can leave some out.
#pragma once

#include "game/challenge.h"
#include "ledger/records.h"
#include "settings/settings.h"
#include <flipcade/text.h>

#define MAX_OFFERS MAX_INSTALLED_MODES

struct offer {
    const struct game_type *game;
    const struct game_mode *mode;
};

struct lineup {
    const struct settings *settings;
    struct offer offers[MAX_OFFERS];
    int count;
    struct catalogue catalogue;
    struct challenge challenge; // The cabinet keeps it up to date.
};

enum assist { ASSIST_SLOW = 1 << 0, ASSIST_FIRE = 1 << 1, ASSIST_CALM = 1 << 2 };

// A game that players have asked for.
struct order {
    const struct offer *offer;
    seat_set seats;
    unsigned assists;
    int challenge_day; // Unless 0, they want that day's challenge, which is of this mode.
};

void lineup_init(struct lineup *lineup, const struct game_type *const *games, int game_count,
                 const struct settings *settings);

// The mode must be installed.
const struct offer *lineup_find(const struct lineup *lineup, const struct game_mode *mode);
// Lists those that the settings offer and that have not failed to load, and returns the count,
// which is at least 1.
int lineup_on_offer(const struct lineup *lineup, const struct offer *offers[MAX_OFFERS]);
// The next on offer in that direction, going round. With a direction of 0, `offer` itself if it
// is on offer. NULL stands for the first.
const struct offer *lineup_step(const struct lineup *lineup, const struct offer *offer,
                                int direction);

// The order for today's challenge. Its offer is NULL if there is none, or if its mode is off offer.
struct order lineup_challenge(const struct lineup *lineup);

// An exhibit has one mode on offer, so there is nothing to choose.
bool lineup_is_exhibit(const struct lineup *lineup);

// What players call it, translated: the game's title for a classic mode, or else the mode's.
const char *offer_title(const struct offer *offer);
bool lineup_has_second_button(const struct lineup *lineup);

// Takes the minus sign off one of the names in `game.offer`, and returns whether it had one.
bool takes_off_offer(struct span *name);
// Whether such a name covers this mode: "all", "maze", "rush", "maze/rush" or a title.
bool names_mode(struct span name, const struct game_type *game, const struct game_mode *mode);
