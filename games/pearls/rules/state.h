// The whole state of Pearl Snatch's rules: plain integers, in arrays of fixed size.
//
// The rules make no sound and no picture. They report events, which the view follows.
// A field that is added here must be added to hash.c as well.
#pragma once

#include "editions.h"
#include "plane.h"

#include <flipcade/random.h>
#include <flipcade/rules.h>

#define POOL_RADIUS 110
// The field is the square round the pool and the octopuses. A finger's place is given in it.
#define FIELD_SIDE 248

#define MAX_PEARLS 30
#define MAX_HAZARDS 3
#define MAX_HAUL 6
// An arm grows by one step in each tick.
#define MAX_STEPS (2 * TICKS_PER_SECOND)
#define TIDE_COUNT 3
#define MAX_EVENTS 32

// Something that goes round with the current.
struct drifter {
    int32_t bearing; // From the centre: a heading, in fixed point.
    int32_t distance;
    int32_t age;
    struct vector at, was; // After and before the latest tick.
};

struct pearl {
    int32_t live;
    struct drifter drift;
};

enum arm_state { ARM_HOME, ARM_REACHING, ARM_PULLING };

struct arm {
    int32_t state;
    int32_t pause;                 // Ticks for which it cannot move.
    int32_t facing;                // From the octopus to the centre. It never changes.
    int32_t aim;                   // Of the next reach, clockwise from straight at the centre.
    int32_t heading;               // Of the tip, while it grows.
    int32_t haul;                  // The pearls that it carries.
    int32_t length, length_before; // In steps, in fixed point: after and before the latest tick.
    struct vector path[MAX_STEPS + 1]; // From the octopus to where the tip turned back.
};

// What the steering remembers from tick to tick.
struct helm {
    int32_t run;  // Ticks for which left or right has been held, signed by direction.
    int32_t owed; // Of a spinner's turn, what the arm has not yet had time to make.
    int32_t follows_finger;
    struct vector finger;
};

struct octopus {
    struct arm arm;
    struct helm helm;
    int32_t points;         // In this match.
    int32_t earlier_points; // In the matches before.
    struct deeds {
        int32_t pearls_banked, pearls_stolen, full_hauls, best_haul;
    } deeds;
};

// Each has one hazard: urchins, an eel or a vent.
enum waters { WATERS_LAGOON, WATERS_KELP, WATERS_CRATER, WATERS_COUNT };

enum stage { STAGE_READY, STAGE_TIDE, STAGE_VERDICT, STAGE_OVER };

enum event_kind {
    EVENT_TIDE_CALLED, // It is about to begin.
    EVENT_COUNTDOWN,   // `count` seconds of it are left.
    EVENT_VERDICT,
    EVENT_JOINED,
    EVENT_SURFACED,
    EVENT_REACHED,
    EVENT_PICKED, // `count` is the haul now.
    EVENT_BANKED, // `count` is the haul.
    EVENT_STOLE,  // `count` pearls, from `victim`.
    EVENT_CLASHED,
    EVENT_STUNG,   // `count` pearls were lost.
    EVENT_RUMBLED, // The vent is about to erupt.
    EVENT_ERUPTED,
    EVENT_KINDS
};

struct event {
    int32_t kind, seat;
    struct vector at;
    int32_t count, points, victim;
};

struct pool {
    struct edition edition;
    struct random random;
    int32_t difficulty;
    seat_set people; // Computers play the other seats.
    int32_t match;   // From 1.
    int32_t waters;  // Of this match.
    int32_t tide;    // From 0.
    int32_t stage, stage_ticks;
    int32_t owes_a_match; // Somebody joined too late to have had a fair game.
    int32_t current;      // How far things turn in a tick: a heading, in fixed point.
    int32_t spotlight;    // Ticks for which all still stands still.
    int32_t vent_wait;    // Ticks until it erupts; 0 while it sleeps.
    int32_t string_wait;  // Ticks until more pearls surface.
    struct octopus octopuses[MAX_PLAYERS];
    struct pearl pearls[MAX_PEARLS];
    int32_t hazard_count;
    struct drifter hazards[MAX_HAZARDS]; // Urchins, or the eel's head.

    // Of the latest tick. The rules never read these.
    int event_count;
    struct event events[MAX_EVENTS];
};

static inline void pool_report(struct pool *pool, struct event event)
{
    if (pool->event_count < MAX_EVENTS) {
        pool->events[pool->event_count++] = event;
    }
}
