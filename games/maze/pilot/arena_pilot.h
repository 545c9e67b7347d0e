// The autopilot of Rush, Shoal and Food Chain.
#pragma once

#include "../rules/arena/arena.h"

#include <flipcade/game.h>

#define ARENA_SIGHTINGS 32 // Ticks; more than the slowest reaction.

// How one fish is played. The balance benchmark changes these to try one-sided ways of playing.
struct habits {
    enum skill skill;                 // This decides how old a picture it acts on.
    int percent_of_age;               // How much of that age it allows for.
    int horizon, room_to_run, margin; // See outlook.h.
    int slip_odds;                    // It misses one turn in so many; 0 for none.
    int line_goal;                    // It turns on a frightened line of at least so many shrimps.
    bool dashes;                      // And drops bombs.
    bool ignores_glimmers, ignores_prey, ignores_partners;
};

// Zeroed at first. One serves all the seats of a game.
struct arena_pilot {
    int ticks; // Of play in this round.
    struct sighting {
        struct hunter hunters[MAX_HUNTERS];
        struct seen_fish {
            struct mover mover;
            int rank, speed;
            bool in_play;
        } fish[MAX_PLAYERS];
    } sightings[ARENA_SIGHTINGS];
    struct helm {
        struct random whim;
        struct spot tile; // Where it last thought.
        int patience;     // Ticks until it thinks again even there.
        int held;
        bool feasting; // It has decided to eat the line in this fright.
    } helms[MAX_PLAYERS];
};

// NULL for SKILL_NONE.
const struct habits *maze_habits_of(enum skill skill);

// Call it once a tick. Fills in the input of each seat whose habits are not NULL.
void maze_arena_pilot_steer(struct arena_pilot *pilot, const struct arena *arena,
                            const struct habits *const habits[MAX_PLAYERS],
                            struct game_input *input);
