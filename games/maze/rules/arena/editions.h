// Every way in which the versions of the rules of Rush, Shoal and Food Chain differ. Replays need
// each released one unchanged.
#pragma once

#include <flipcade/rules.h>

#define SECONDS(count) ((count)*TICKS_PER_SECOND)
#define FISH_SIZES 3

struct edition {
    uint32_t version;
    int caught_out_ticks;

    // Rush and Shoal.
    int game_ticks;
    int first_floor, last_floor; // The speed never falls below a floor, which rises with the clock.
    int glimmer_points;          // Before the streak multiplies them.
    int richer_meals_from;       // Unless 0, a feast pays treble from this meal on.
    bool flat_treasures;         // The streak does not multiply them.
    int catch_freeze_ticks;
    int first_bombs, most_bombs;
    int slow_ticks;  // Of slow motion, at a near catch.
    bool leads;      // Glimmers lead a fish that has none near it to the next trail.
    bool free_beams; // A beam goes over walls, at any angle. Otherwise along a corridor.
    int beam_tiles, recharge_ticks;
    bool bursts_together; // Once all are in bubbles, for one life.

    // Food Chain.
    int round_ticks, big_glimmer_ticks, safe_ticks;
    int medium_belly, large_belly, dash_cost;
    int speeds[FISH_SIZES + 1], reaches[FISH_SIZES + 1]; // By rank.
    int hunger_ticks; // Unless 0, a large fish burns a glimmer in so many.
    int fish_points, leader_points, crown_freeze_ticks;
    bool spills; // A fish that is caught leaves half of its glimmers behind.
    bool closes_in;
    bool draws_corners; // Afresh for each round, as a pond is never quite fair.
    bool
        best_rounds_count; // The score is that of the two best rounds, and the winner's is highest.
};

static inline struct edition edition_of(uint32_t version)
{
    static const struct edition editions[] = {
        {
            .version = 1,
            .caught_out_ticks = SECONDS(2),
            .game_ticks = SECONDS(300),
            .first_floor = 90,
            .last_floor = 90,
            .glimmer_points = 10,

            .beam_tiles = 6,
            .recharge_ticks = SECONDS(5),
            .round_ticks = SECONDS(60),
            .big_glimmer_ticks = SECONDS(20),
            .safe_ticks = SECONDS(2),
            .medium_belly = 15,
            .large_belly = 40,
            .dash_cost = 5,
            .speeds = {100, 92, 84, 105},
            .reaches = {5, 5, 5, 5},
            .fish_points = 40,
            .leader_points = 80,
        },
        {
            .version = 2,
            .caught_out_ticks = SECONDS(1),
            .game_ticks = SECONDS(300),
            .first_floor = 100,
            .last_floor = 130,
            .glimmer_points = 5,
            .richer_meals_from = 14,
            .flat_treasures = true,
            .catch_freeze_ticks = 20,
            .first_bombs = 1,
            .most_bombs = 3,
            .slow_ticks = 40,
            .leads = true,
            .free_beams = true,
            .beam_tiles = 14,
            .recharge_ticks = SECONDS(4),
            .bursts_together = true,
            .round_ticks = SECONDS(40),
            .big_glimmer_ticks = SECONDS(12),
            .safe_ticks = SECONDS(1),
            .medium_belly = 8,
            .large_belly = 20,
            .dash_cost = 2,
            .speeds = {98, 104, 108, 118},
            .reaches = {5, 8, 11, 11},
            .hunger_ticks = 24,
            .fish_points = 40,
            .leader_points = 60,
            .crown_freeze_ticks = 18,
            .spills = true,
            .closes_in = true,
            .draws_corners = true,
            .best_rounds_count = true,
        },
    };
    return editions[clamp_int((int)version, 1, COUNT_OF(editions)) - 1];
}
