// Every way in which the versions of the rules differ. The rules ask the game's edition and never
// its number, so one body of code plays them all. Replays need each released edition unchanged.
#pragma once

#include <stdbool.h>
#include <stdint.h>

#define NEWEST_RULES 3

// The largest pools of any edition.
#define MAX_HAZARDS 64
#define MAX_MISSILES 40
#define MAX_BLASTS 64

struct edition {
    uint32_t version;
    int seats;
    int hazards, missiles, blasts; // How much of each pool is used.

    bool open;                // Players may join, and each size of team has its own scores.
    bool personal_ammunition; // Otherwise the bunkers hold shots for everyone.
    bool shared_chains;       // Blasts that touch pay each other's players.
    bool flowing;             // One level runs into the next, and the tally is paid at once.
    bool prizes;              // Saucers drop capsules, and a boss leaves a choice of upgrades.
    bool last_stand;          // A spare rises at once when the last bunker falls.
    bool ignores_idlers;      // The team is those who fire.
    bool dearer_spares;       // Their price is multiplied as points are, up to a limit.
    int head_start;           // Boulders come as thickly as they would so many levels later.
    int speed_per_level;      // What each level adds to the falling speed, in units a second.
    int armoured_one_in;      // Of boulders; 0 for none.

    int first_rank; // Of every upgrade.

    // What each player after the first adds.
    struct team_scaling {
        int boulders_percent, fall_speed_percent, spare_cost_percent, boss_health_thirds;
        int volley_percent, volley_boulders;
    } each_partner;
};

struct edition edition_of(uint32_t version);

// Their numbers in game.ini.
enum { TWIST_ARMOUR = 1, TWIST_DOWNPOUR, TWIST_METEORS, TWIST_FULLY_ARMED };

struct edition edition_twisted(struct edition edition, uint32_t twist);
