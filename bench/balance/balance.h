// Measures whether a game is fair and rewards skill, by playing it many times with autopilots.
//
// Each game has one program, made of this harness and a file that defines measure_game(). That
// function plays trials, and reports figures from them beside their targets.
#pragma once

#include "game/game_type.h"

#define STRATEGY_MEMORY_SIZE 4096
#define MAX_TALLIES 12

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
    // May be NULL. Changes the new game, to force what is otherwise left to chance or to choice.
    void (*prepare)(void *state, int preparation);
    int preparation;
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

// One game of a trial, for measures that look or listen as it goes.
struct bout {
    const struct trial *trial;
    int game, ticks;
    void *state, *pilot;
    char *memories;
    struct game_output output; // Of the latest tick.
};

struct bout bout_start(const struct trial *trial, int game);
// Plays a tick. False, with nothing played, once the game or the trial's time is over.
bool bout_step(struct bout *bout);
void bout_finish(struct bout *bout);
// The seat of a contestant.
int bout_seat(const struct bout *bout, int contestant);
// Describes the game as people see it on a 4:3 screen. The scene lasts until the next call.
struct scene *bout_picture(const struct bout *bout);
const struct game_type *game_of(const struct game_mode *mode);
// How many games to look at, which is slower than only playing them.
int games_to_look_at(void);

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

// Plays the trial with strangers in the contestants' places: one who does nothing, one who mashes
// fire, and four who hold a direction. The contestants should be novices. `hints` ends with NULL.
void measure_strangers(struct trial trial, const char *name, const char *const *hints);
// Listens to the trial's first game. The mode holds the sound `song`, and at the end SONG-hurry.
void measure_sound(const struct trial *trial, const char *name, const char *song);

// These three look at the trial's games. `cast` has the names of the actors' art, and ends with
// NULL.
void measure_outlines(const struct trial *trial, const char *name, const char *const *cast);
void measure_labels(const struct trial *trial, const char *name);
void measure_hiding(const struct trial *trial, const char *name, const char *art);

// Each game's file defines this.
void measure_game(void);
