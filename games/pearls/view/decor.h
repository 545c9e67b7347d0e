// Sparks, pop-ups and the octopuses' moods. They follow the rules' events and never act on the
// rules. Each piece records its birth and is not touched again: its age says how it looks.
#pragma once

#include "../rules/state.h"

#include <flipcade/drawing.h>

#define MAX_SPLASHES 12
#define REMARK_TICKS 54
// From one pearl's leap to the next, when a full haul is stolen.
#define SPOTLIGHT_PEARL_TICKS 7
// A haul of so many shows that a person has understood the game.
#define REAL_HAUL 3

enum splash_kind {
    SPLASH_POP,   // A few sparks, as a pearl is picked.
    SPLASH_SHOCK, // A ring of sparks.
    SPLASH_SPILL, // Lost pearls scatter and sink.
    SPLASH_LOOT,  // Stolen pearls fly from the victim's tip to the thief's.
    SPLASH_ERUPTION,
    SPLASH_PAY, // Banked pearls fly to the seat's score.
};

struct splash {
    enum splash_kind kind;
    int32_t born, life; // In ticks.
    int seat, count;
    struct point at;
};

enum mood { MOOD_CALM, MOOD_STRAINING, MOOD_PLEASED, MOOD_HURT, MOOD_COUNT };

// Starts zeroed.
struct pool_decor {
    int32_t now;
    float swirl;                          // How far the current has turned, in turns; it wraps.
    struct splash splashes[MAX_SPLASHES]; // A ring: the newest replaces the oldest.
    int next_splash;
    bool in_spotlight;
    struct event grand_theft; // That the spotlight is on.
    struct seat_decor {
        enum mood mood;
        int32_t mood_until;
        struct event remark; // The latest that is shown in words or points.
        int32_t remark_until;
        int best_haul; // Since a person took the seat.
    } seats[MAX_PLAYERS];
};

void pool_decor_tick(struct pool_decor *decor, const struct pool *pool);
