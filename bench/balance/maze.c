// The balance of Glimmer Gulp's modes. docs/maze.md has the figures.
#include "balance.h"
#include "base/file.h"
#include "base/log.h"
#include "games/maze/pilot/arena_pilot.h"
#include "games/maze/rules/arena/food_chain.h"
#include "games/maze/view/arena/creatures.h"
#include "games/maze/view/arena/show.h"
#include "real_games.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    TICKS_MOVING,
    TICKS_PLAYED,
    CATCHES,
    HUNGER,
    TICKS_HUNGRY,
    TICKS_AT_ONE,
    STUNS,
    KILLS,
    KILL_POINTS,
    POINTS,
    LONGEST_FEAST,
    WINNER_OUTSCORED
};

static const char *const hints[] = {"STEER WITH THE STICK", NULL};

// The autopilot with one habit changed. A seat's memory is too small for the autopilot, so each
// thread has one for each seat; it starts afresh with each round.
static void with_habits(const void *state, int seat, const void *habits, void *memory,
                        struct player_input *input)
{
    static _Thread_local struct arena_pilot pilots[MAX_PLAYERS];
    (void)memory;
    const struct habits *seats[MAX_PLAYERS] = {0};
    seats[seat] = habits;
    struct game_input all = {0};
    maze_arena_pilot_steer(&pilots[seat], &((const struct arena_state *)state)->arena, seats, &all);
    *input = all.players[seat];
}

static struct contestant one_with(const struct habits *habits)
{
    return (struct contestant){.strategy = with_habits, .parameter = habits};
}

static struct trial trial_of(const struct game_mode *mode, int contestants, enum skill skill)
{
    struct trial trial = {mode, .contestant_count = contestants};
    trial.content = *mode->content;
    for (int i = 0; i < contestants; i++) {
        trial.contestants[i].skill = skill;
    }
    return trial;
}

static void watch_first_fish(const void *memory, double tallies[MAX_TALLIES])
{
    const struct arena_state *state = memory;
    const struct arena *arena = &state->arena;
    const struct glide *glide = &state->swimmers[0].glide;
    if (arena->phase == ARENA_PLAY) {
        tallies[TICKS_PLAYED]++;
        tallies[TICKS_HUNGRY] += ++tallies[HUNGER] > TICKS_PER_SECOND;
        tallies[TICKS_AT_ONE] += arena->streak.steps == 0;
        tallies[TICKS_MOVING] += glide->now.x != glide->before.x || glide->now.y != glide->before.y;
    }
    for (int i = 0; i < arena->happenings.count; i++) {
        const struct happening *happening = &arena->happenings.list[i];
        tallies[CATCHES] += happening->kind == WAS_CAUGHT;
        tallies[STUNS] += happening->kind == CHASER_STUNNED;
        tallies[KILLS] += happening->kind == ATE_FISH;
        tallies[KILL_POINTS] += happening->kind == ATE_FISH ? happening->points : 0;
        tallies[POINTS] += happening->points;
        tallies[HUNGER] = happening->points > 0 ? 0 : tallies[HUNGER];
    }
    tallies[LONGEST_FEAST] = arena->fish[0].longest_chain;
}

// What every mode is measured by. The contestants are novices.
static void measure_alike(struct trial trial, const char *name, const char *song)
{
    static const char *const cast[] = {"hero",  "fish",     "crab",   "jelly",
                                       "squid", "starfish", "shrimp", NULL};
    measure_strangers(trial, name, hints);
    for (int i = 0; i < trial.contestant_count; i++) {
        trial.contestants[i].skill = SKILL_REGULAR;
    }
    measure_sound(&trial, name, song);
    measure_outlines(&trial, name, cast);
    if (trial.mode != real_mode("maze", "classic")) {
        measure_labels(&trial, name);
    }
}

static void measure_rush(void)
{
    struct trial trial = trial_of(real_mode("maze", "rush"), 1, SKILL_NOVICE);
    trial.watch = watch_first_fish;
    struct results novice = play_trial(&trial);
    trial.contestants[0].skill = SKILL_REGULAR;
    struct results regular = play_trial(&trial);
    trial.contestants[0].skill = SKILL_EXPERT;
    struct results expert = play_trial(&trial);
    struct habits eager = *maze_habits_of(SKILL_EXPERT);
    eager.line_goal = 1;
    trial.contestants[0] = one_with(&eager);
    struct results at_once = play_trial(&trial);

    const struct target step = {1.5, INFINITY, "x", true};
    report_figure(novice.median.scores[0], NULL, "Rush: a novice's median score");
    report_figure(novice.mean.tallies[CATCHES], NULL, "Rush: times that a novice is caught");
    report_figure(expert.mean.tallies[CATCHES], NULL, "Rush: times that an expert is caught");
    report(regular.median.scores[0] / novice.median.scores[0], step, "Rush: regular over novice");
    report(expert.median.scores[0] / regular.median.scores[0], step, "Rush: expert over regular");
    report(expert.median.scores[0] / novice.median.scores[0], (struct target){2.5, INFINITY, "x"},
           "Rush: expert over novice");
    report(expert.median.scores[0] / at_once.median.scores[0],
           (struct target){1.25, INFINITY, "x", true},
           "Rush: saving the line over eating it at once");
    report(100 * novice.mean.tallies[TICKS_MOVING] / novice.mean.tallies[TICKS_PLAYED],
           (struct target){90, INFINITY, "%", true}, "Rush: share of a novice's game spent moving");
    report(100 * novice.mean.tallies[TICKS_HUNGRY] / novice.mean.tallies[TICKS_PLAYED],
           (struct target){-INFINITY, 20, "%"},
           "Rush: share of it more than a second after any points");
    report(100 * novice.mean.tallies[TICKS_AT_ONE] / novice.mean.tallies[TICKS_PLAYED],
           (struct target){-INFINITY, 30, "%"}, "Rush: share of it at x1");
    report_figure(expert.median.scores[0], NULL, "Rush: an expert's median score");
    report_figure(expert.median.tallies[LONGEST_FEAST], NULL, "Rush: an expert's longest feast");
    measure_alike(trial_of(trial.mode, 1, SKILL_NOVICE), "Rush", "rush");
}

static void watch_time_free(const void *memory, double tallies[MAX_TALLIES])
{
    watch_first_fish(memory, tallies);
    tallies[TICKS_PLAYED] -=
        tallies[CATCHES] > 0 && ((const struct arena_state *)memory)->arena.phase == ARENA_PLAY;
}

static void measure_shoal(void)
{
    struct trial trial = trial_of(real_mode("maze", "shoal"), 2, SKILL_REGULAR);
    trial.watch = watch_first_fish;
    struct results rescuers = play_trial(&trial);
    struct habits lonely = *maze_habits_of(SKILL_REGULAR);
    lonely.ignores_partners = true;
    trial.contestants[0] = trial.contestants[1] = one_with(&lonely);
    struct results loners = play_trial(&trial);
    trial.contestants[0] = (struct contestant){SKILL_EXPERT};
    trial.contestants[1] = (struct contestant){SKILL_NOVICE};
    struct results helped = play_trial(&trial);
    trial.contestants[1].skill = SKILL_NONE;
    struct results unhelped = play_trial(&trial);
    trial.contestants[0].skill = SKILL_NONE;
    trial.watch = watch_time_free;
    trial.most_seconds = 40;
    struct results parked = play_trial(&trial);

    report(rescuers.median.seconds / 60, (struct target){3, 5.2, " min", true},
           "Shoal: a game of two regulars, with its count-in and ending");
    report(rescuers.median.scores[0] / loners.median.scores[0],
           (struct target){1.25, INFINITY, "x", true}, "Shoal: rescuers over loners");
    report(helped.median.scores[0] / unhelped.median.scores[0], (struct target){1, INFINITY, "x"},
           "Shoal: an expert with a novice over one with an idle partner");
    report(parked.most.tallies[TICKS_PLAYED] / TICKS_PER_SECOND,
           (struct target){-INFINITY, 30, " s"},
           "Shoal: the longest that a parked pair stays free");
    report_figure(rescuers.median.scores[0], NULL, "Shoal: the median score of two regulars");
    report(rescuers.median.tallies[STUNS] / (rescuers.median.seconds / 60),
           (struct target){2, INFINITY}, "Shoal: beams that they land in a minute");
    struct trial four = trial_of(trial.mode, MAX_PLAYERS, SKILL_REGULAR);
    measure_hiding(&four, "Shoal", "fish");
    measure_alike(trial_of(trial.mode, 2, SKILL_NOVICE), "Shoal", "shoal");
}

static void watch_hunt(const void *memory, double tallies[MAX_TALLIES])
{
    const struct arena *arena = &((const struct arena_state *)memory)->arena;
    seat_set winners = food_chain_winners(arena);
    watch_first_fish(memory, tallies);
    for (int seat = 0; seat < MAX_PLAYERS && winners != 0; seat++) {
        tallies[WINNER_OUTSCORED] =
            tallies[WINNER_OUTSCORED] ||
            (!(winners & SEAT(seat)) &&
             arena->fish[seat].score >= arena->fish[__builtin_ctz(winners)].score);
    }
}

static void measure_food_chain(void)
{
    struct trial trial = trial_of(real_mode("maze", "food-chain"), MAX_PLAYERS, SKILL_REGULAR);
    trial.watch = watch_hunt;
    struct results equals = play_trial(&trial);
    trial.contestants[0].skill = SKILL_EXPERT;
    struct results expert = play_trial(&trial);
    struct habits grazer = *maze_habits_of(SKILL_REGULAR);
    grazer.ignores_prey = true;
    trial.contestants[0] = one_with(&grazer);
    struct results grazing = play_trial(&trial);
    struct habits coward = grazer;
    coward.ignores_glimmers = true;
    trial.contestants[0] = one_with(&coward);
    struct results fleeing = play_trial(&trial);

    report(equals.median.seconds / 60, (struct target){2, 5, " min"}, "Food Chain: a match");
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report(100 * equals.mean.seat_wins[seat], (struct target){21, 29, "%", true},
               "Food Chain: wins of seat %d among equals", seat + 1);
    }
    const struct target seldom = {-INFINITY, 15, "%", true};
    report(100 * expert.mean.wins[0], (struct target){55, 75, "%", true},
           "Food Chain: wins of an expert against three regulars");
    report(100 * grazing.mean.wins[0], seldom, "Food Chain: wins of a fish that only grazes");
    report(100 * fleeing.mean.wins[0], seldom, "Food Chain: wins of a fish that only flees");
    const double *sums = equals.mean.tallies;
    const struct arena pond = {.mode = MODE_FOOD_CHAIN};
    report(sums[KILLS] / MAX_PLAYERS / (sums[TICKS_PLAYED] / SECONDS(60)),
           (struct target){2.5, INFINITY}, "Food Chain: kills for each player in a minute");
    report(100 * sums[KILL_POINTS] / sums[POINTS], (struct target){50, INFINITY, "%"},
           "Food Chain: share of the points that kills give");
    report(100 * sums[WINNER_OUTSCORED], (struct target){-INFINITY, 0, "%"},
           "Food Chain: matches whose winner has not the top score");
    report_figure(equals.median.scores[0], NULL, "Food Chain: a regular's median score");
    report(fminf(maze_fish_scale(&pond, 1) / maze_fish_scale(&pond, 0),
                 maze_fish_scale(&pond, 2) / maze_fish_scale(&pond, 1)),
           (struct target){1.4, INFINITY, "x"},
           "Food Chain: the least step from one size to the next");
    measure_alike(trial_of(trial.mode, 1, SKILL_NOVICE), "Food Chain", "hunt");
}

void measure_game(void)
{
    measure_rush();
    measure_shoal();
    measure_food_chain();
    measure_alike(trial_of(real_mode("maze", "classic"), 1, SKILL_NOVICE), "Classic", "gulp");
}
