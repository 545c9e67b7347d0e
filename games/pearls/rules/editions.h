// Every way in which the versions of the rules differ. Replays need each released one unchanged.
#pragma once

#include <flipcade/rules.h>

struct edition {
    uint32_t version;
    bool seats_in_corners; // Beside their cards. Otherwise in the middles of the sides.
    int tap_steps;         // How far an arm goes although the button is let go.
    bool taps_seek;        // It then bends towards a pearl, and comes home with the first.
    bool many_pools;       // Otherwise every match is in the lagoon.
    bool calm_start;       // The first tide of the first match has no hazard.
    int spotlight_ticks;   // The pool stands still for so long when a full haul is stolen.

    // Only twists set these.
    int extra_current_percent, extra_drift_percent;
    bool always_calm;
};

// Their numbers in game.ini.
enum { TWIST_RAPIDS = 1, TWIST_UNDERTOW, TWIST_SAFE_WATERS, TWIST_SLACK_WATER };

static inline struct edition edition_twisted(struct edition edition, uint32_t twist)
{
    edition.extra_current_percent = twist == TWIST_RAPIDS        ? 70
                                    : twist == TWIST_SLACK_WATER ? -70
                                                                 : 0;
    edition.extra_drift_percent = twist == TWIST_UNDERTOW ? 250 : 0;
    edition.always_calm = twist == TWIST_SAFE_WATERS;
    return edition;
}

static inline struct edition edition_of(uint32_t version)
{
    static const struct edition editions[] = {
        {.version = 1, .tap_steps = 8},
        {.version = 2,
         .seats_in_corners = true,
         .tap_steps = 30,
         .taps_seek = true,
         .many_pools = true,
         .calm_start = true,
         .spotlight_ticks = 78},
    };
    return editions[clamp_int((int)version, 1, COUNT_OF(editions)) - 1];
}
