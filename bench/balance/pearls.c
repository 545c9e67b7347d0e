// Pearl Snatch's measures: no seat and no single trick may win, and skill must.
#include "balance.h"
#include "games/pearls/pilot/rival.h"
#include "games/pearls/rules/helm.h"
#include "real_games.h"

#include <math.h>

_Static_assert(sizeof(struct rival) <= STRATEGY_MEMORY_SIZE,
               "a rival must fit a strategy's memory");

// The autopilot, with the habits that the parameter gives.
static void play_with_habits(const void *state, int seat, const void *parameter, void *memory,
                             struct player_input *input)
{
    *input = rival_play(memory, state, seat, parameter);
}

struct fixed_aim {
    int degrees;    // Clockwise from the centre.
    int hold_ticks; // Of each reach.
};

// Sets the aim with a spinner, and then only ever holds and lets go.
static void reach_blindly(const void *state, int seat, const void *parameter, void *memory,
                          struct player_input *input)
{
    (void)memory;
    const struct fixed_aim *fixed = parameter;
    const struct arm *arm = &((const struct pool *)state)->octopuses[seat].arm;
    input->pointer_x =
        clamp_int(fixed->degrees * TURN / 360 - arm->aim, -FASTEST_TURN, FASTEST_TURN) *
        POINTER_SPAN / TURN;
    input->held = arm->length < UNITS(fixed->hold_ticks) ? HELD_FIRE : 0;
}

static const char *const pool_names[WATERS_COUNT] = {"lagoon", "kelp", "crater"};
static enum waters waters; // Of the trials that are being played.

static void choose_pool(void *state, int chosen)
{
    ((struct pool *)state)->waters = chosen;
}

static void count_grand_thefts(const void *state, double tallies[MAX_TALLIES])
{
    tallies[0] += ((const struct pool *)state)->spotlight == 1;
}

static struct outcome play_against(struct contestant contestant, enum skill others)
{
    struct trial trial = {.mode = real_mode("pearls", "classic"),
                          .contestant_count = MAX_PLAYERS,
                          .contestants = {contestant, {others}, {others}, {others}},
                          .watch = count_grand_thefts,
                          .prepare = choose_pool,
                          .preparation = waters};
    return play_trial(&trial).mean;
}

static double percent_won(struct contestant contestant, enum skill others)
{
    return 100 * play_against(contestant, others).wins[0];
}

static void measure_trick(const char *name, struct habits habits)
{
    report(percent_won((struct contestant){SKILL_NONE, play_with_habits, &habits}, SKILL_EXPERT),
           (struct target){-INFINITY, 10, "%"},
           "Pearl Snatch, %s: wins of %s against three experts", pool_names[waters], name);
}

static void measure_tricks(void)
{
    struct habits single = habits_of(SKILL_EXPERT);
    single.most_haul = 1;
    measure_trick("one pearl at a time", single);

    struct habits greedy = habits_of(SKILL_EXPERT);
    greedy.least_haul = MAX_HAUL;
    measure_trick("always going for six", greedy);

    struct habits thief = habits_of(SKILL_EXPERT);
    thief.only_steals = true;
    thief.least_theft = 1;
    measure_trick("only stealing", thief);
}

static void measure_fixed_aims(enum skill others, const char *name)
{
    static const struct fixed_aim aims[] = {{-35, 45}, {-25, 60}, {-15, 75},       {0, 38},
                                            {15, 45},  {25, 25},  {25, MAX_STEPS}, {35, 60}};
    double best = 0;
    for (int i = 0; i < COUNT_OF(aims); i++) {
        best = fmax(best,
                    percent_won((struct contestant){SKILL_NONE, reach_blindly, &aims[i]}, others));
    }
    report(best, (struct target){-INFINITY, 10, "%"},
           "Pearl Snatch, %s: wins of the best of %d fixed aims against three %s",
           pool_names[waters], COUNT_OF(aims), name);
}

static void measure_pool(void)
{
    const char *pool = pool_names[waters];
    struct outcome equals = play_against((struct contestant){SKILL_REGULAR}, SKILL_REGULAR);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        report(100 * equals.seat_wins[seat], (struct target){21, 29, "%", .needs_all_seeds = true},
               "Pearl Snatch, %s: wins of seat %d among four regulars", pool, seat + 1);
    }
    report_figure(equals.total_score / MAX_PLAYERS, NULL,
                  "Pearl Snatch, %s: a regular's points in those matches", pool);
    report_figure(equals.tallies[0], NULL, "Pearl Snatch, %s: hauls of six stolen in one", pool);
    report(percent_won((struct contestant){SKILL_EXPERT}, SKILL_REGULAR),
           (struct target){55, 75, "%", .needs_all_seeds = true},
           "Pearl Snatch, %s: wins of an expert against three regulars", pool);
    report_figure(percent_won((struct contestant){SKILL_REGULAR}, SKILL_NOVICE), "%",
                  "Pearl Snatch, %s: wins of a regular against three novices", pool);
    measure_tricks();
    measure_fixed_aims(SKILL_REGULAR, "regulars");
    measure_fixed_aims(SKILL_NOVICE, "novices");
}

static void note_second_match(const void *state, double tallies[MAX_TALLIES])
{
    tallies[0] = ((const struct pool *)state)->match > 1;
}

void measure_game(void)
{
    static const char *const hints[] = {"HOLD TO REACH", "HOLD FOR MORE", NULL};
    for (waters = 0; waters < WATERS_COUNT; waters++) {
        measure_pool();
    }
    struct trial alone = {real_mode("pearls", "classic"), .contestant_count = 1,
                          .contestants = {{SKILL_NOVICE}}, .watch = note_second_match};
    report(100 * play_trial(&alone).mean.tallies[0], (struct target){50, INFINITY, "%"},
           "Pearl Snatch: first matches that a novice wins");
    measure_strangers(alone, "Pearl Snatch", hints);
    alone.contestants[0].skill = SKILL_REGULAR;
    measure_sound(&alone, "Pearl Snatch", "snatch");
    alone.contestants[0].skill = SKILL_EXPERT; // Who gets to every pool.
    measure_outlines(&alone, "Pearl Snatch",
                     (const char *[]){"octopus", "urchin", "eel", "pearl", NULL});
}
