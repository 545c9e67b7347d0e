// Every way in which the versions of the rules differ. The rules ask the game's edition and never
// its number, so one body of code plays them all. Replays need each released edition unchanged.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define NEWEST_RULES 2

// The largest pools of any edition.
#define MAX_HAZARDS 64
#define MAX_MISSILES 24
#define MAX_BLASTS 48

struct edition {
    uint32_t version;
    int seats;
    int hazards, missiles, blasts; // How much of each pool is used.

    bool open;                // Players may join, and each size of team has its own scores.
    bool personal_ammunition; // Otherwise the bunkers hold shots for everyone.
    bool shared_chains;       // Blasts that touch pay each other's players.
    int speed_per_level;      // What each level adds to the falling speed, in units a second.
    int armoured_one_in;      // Of boulders; 0 for none.

    // What each player after the first adds.
    struct team_scaling {
        int boulders_percent, fall_speed_percent, spare_cost_percent, boss_health_thirds;
        int volley_percent, volley_boulders;
    } each_partner;
};

struct edition edition_of(uint32_t version);
