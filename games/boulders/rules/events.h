// What happened in one tick, for the view to turn into pictures, sound and rumble.
#pragma once

#include "motion.h"

#include <flipcade/rules.h>

#define MAX_EVENTS 96

enum event_kind {
    EVENT_LEVEL_BEGUN, // `detail` is true for a game's first.
    EVENT_LEVEL_CLEARED,
    EVENT_DEFEAT,
    EVENT_JOINED,
    EVENT_LAUNCH, // `detail` is the bunker.
    EVENT_NO_SHOT,
    EVENT_SHOTS_LOW,
    EVENT_RELOAD,
    EVENT_REFUND,
    EVENT_BLAST,
    EVENT_HAZARD_BROKEN, // `detail` is its kind.
    EVENT_ARMOUR_CRACKED,
    EVENT_GROUND_HIT, // `detail` is the hazard's kind.
    EVENT_STRUCK,     // A hazard, whose kind is `detail`, has come down on a bunker.
    EVENT_BUNKER_HIT, // `detail` is the bunker, as in the next three.
    EVENT_BUNKER_LOST,
    EVENT_BUNKER_REBUILT,
    EVENT_BUNKER_MENDED,
    EVENT_LAST_STAND,
    EVENT_CAPSULE_DROPPED,
    EVENT_CAPSULE_TAKEN, // `detail` is its power.
    EVENT_UPGRADED,      // `detail` is the upgrade.
    EVENT_BOMB_DROPPED,
    EVENT_SAUCER_DOWN,
    EVENT_BOSS_ARRIVES,
    EVENT_BOSS_WARNS,
    EVENT_BOSS_HIT,
    EVENT_BOSS_SHIELDED,
    EVENT_BOSS_DOWN,
    EVENT_TALLY, // `detail` is the count so far.
    EVENT_KINDS
};

struct event {
    int32_t kind;
    struct vector at;
    int32_t detail;
    int32_t player; // Who caused it.
    seat_set paid;  // Each of these gets the points.
    int32_t points, chain;
};

struct events {
    int count;
    struct event list[MAX_EVENTS];
};

static inline void events_add(struct events *events, struct event event)
{
    if (events->count < MAX_EVENTS) {
        events->list[events->count++] = event;
    }
}
