// Measures whether a game is fair and rewards skill, by playing it many times with autopilots.
//
// Each game has one program, made of this harness and a file that defines measure_game(). That
// function plays trials, and reports figures from them beside their targets.
#pragma once

#include "game/game_type.h"

#define STRATEGY_MEMORY_SIZE 4096
#define MAX_TALLIES 4

// A way to play that is not the autopilot's own, such as never steering. It is called once a tick
// and may change `input`, which holds what the autopilot chose if the contestant has a skill.
// `memory` is the seat's own, and starts zeroed.
typedef void strategy(const void *state, int seat, const void *parameter, void *memory,
                      struct player_input *input);

// With neither a skill nor a strategy, a contestant does nothing.
struct contestant {
    enum skill skill;
    strategy *strategy;
    const void *parameter; // For the strategy.
};

// One game to play over and over, with a new seed each time. In an open mode the contestants take
// the seats in a new order each time too. Games are played on several threads at once.
struct trial {
    const struct game_mode *mode;
    struct game_content content;
    int contestant_count;
    struct contestant contestants[MAX_PLAYERS];
    bool tall;
    int most_seconds; // A game is stopped after this long; 0 for an hour.
    // May be NULL. Called after each tick, to add up figures of the game's own.
    void (*watch)(const void *state, double tallies[MAX_TALLIES]);
};

// A win that several share counts as a part of a win for each.
struct outcome {
    double scores[MAX_PLAYERS], wins[MAX_PLAYERS]; // By contestant.
    double seat_wins[MAX_PLAYERS];
    double total_score, level, seconds;
    double tallies[MAX_TALLIES];
};

// Each figure is taken over all the games by itself.
struct results {
    struct outcome mean, median, most;
};

struct results play_trial(const struct trial *trial);

struct target {
    double low, high; // -INFINITY or INFINITY where there is no limit.
    const char *unit; // Printed after each number, such as "%"; may be NULL.
    // Chance alone would miss this target in a small sample, so only a full run judges it.
    bool needs_all_seeds;
};

// Prints one row of the table. A missed target makes the program fail.
void report(double measured, struct target target, const char *format, ...) PRINTF_LIKE(3);
// Prints a figure that has no target.
void report_figure(double measured, const char *unit, const char *format, ...) PRINTF_LIKE(3);

// Each game's file defines this.
void measure_game(void);
