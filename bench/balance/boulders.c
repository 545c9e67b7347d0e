// Stone Rain's measures: aim must matter, and teams and the tall field must get a fair game.
#include "balance.h"
#include "base/nanos.h"
#include "games/boulders/pilot/gunners.h"
#include "games/boulders/rules/prizes/upgrades.h"
#include "real_games.h"

#include <math.h>

// Once across the wide field, for a stick that is held.
#define SWEEP_TICKS 84
#define MASH_TICKS 8

// Sweeps the sight from side to side and mashes the button, without looking. The parameter is for
// how many ticks it first pushes the sight up, or down if negative.
static void sweep_blindly(const void *state, int seat, const void *parameter, void *memory,
                          struct player_input *input)
{
    (void)state;
    (void)seat;
    int tick = (*(int *)memory)++;
    int climb = *(const int *)parameter;
    input->held = (tick / SWEEP_TICKS % 2 == 0 ? HELD_LEFT : HELD_RIGHT) |
                  (tick % MASH_TICKS == 0 ? HELD_FIRE : 0) | (tick < climb ? HELD_UP : 0) |
                  (tick < -climb ? HELD_DOWN : 0);
}

enum { TICKS_NOT_PLAY, TICKS_TO_CAPSULE, HAS_SEEN_CAPSULE, SPARES_AT_DEFEAT };

static void watch_battle(const void *state, double tallies[MAX_TALLIES])
{
    const struct battle *battle = state;
    tallies[TICKS_NOT_PLAY] += battle->stage != STAGE_PLAY || battle->boss.mood == DYING;
    tallies[HAS_SEEN_CAPSULE] += battle->capsule.body.live;
    tallies[TICKS_TO_CAPSULE] += tallies[HAS_SEEN_CAPSULE] == 0;
    tallies[SPARES_AT_DEFEAT] = battle_is_lost(battle) ? battle->spare_bunkers : 0;
}

static void always_choose(const void *state, int seat, const void *upgrade, void *memory,
                          struct player_input *input)
{
    (void)memory;
    if (((const struct battle *)state)->stage == STAGE_CHOICE) {
        input->held = gunner_choose_upgrade(state, seat, *(const enum upgrade *)upgrade);
    }
}

static struct outcome median_game(int players, struct contestant each, bool tall)
{
    struct trial trial = {
        .mode = real_mode("boulders", "classic"), .contestant_count = players, .tall = tall};
    for (int i = 0; i < players; i++) {
        trial.contestants[i] = each;
    }
    return play_trial(&trial).median;
}

static void measure_sweeping(double novice_score)
{
    static const int climbs[] = {-20, 0, 20, 30};
    double best = 0;
    for (int i = 0; i < COUNT_OF(climbs); i++) {
        struct contestant sweeper = {SKILL_NONE, sweep_blindly, &climbs[i]};
        best = fmax(best, median_game(1, sweeper, false).total_score);
    }
    report(100 * best / novice_score, (struct target){-INFINITY, 10, "%"},
           "Stone Rain: blind sweeping at its best height, against a novice's score");
}

static void measure_teams(void)
{
    double shortest = INFINITY;
    double longest = 0;
    for (int players = 2; players <= MAX_PLAYERS; players++) {
        struct outcome team = median_game(players, (struct contestant){SKILL_REGULAR}, false);
        report(team.seconds / 60, (struct target){7.5, 10.5, " min", .needs_all_seeds = true},
               "Stone Rain: a game of %d regulars, to level %.0f", players, team.level);
        shortest = fmin(shortest, team.seconds);
        longest = fmax(longest, team.seconds);
    }
    report(100 * (longest / shortest - 1),
           (struct target){-INFINITY, 15, "%", .needs_all_seeds = true},
           "Stone Rain: the longest of those against the shortest");
}

static void measure_upgrades(void)
{
    static const char *const names[UPGRADE_KINDS] = {"homing", "the sentry", "mending"};
    double least = INFINITY;
    double most = 0;
    for (enum upgrade upgrade = 0; upgrade < UPGRADE_KINDS; upgrade++) {
        double score =
            median_game(1, (struct contestant){SKILL_REGULAR, always_choose, &upgrade}, false)
                .total_score;
        report_figure(score, NULL, "Stone Rain: a regular who always takes %s", names[upgrade]);
        least = fmin(least, score);
        most = fmax(most, score);
    }
    report(100 * (most / least - 1), (struct target){-INFINITY, 15, "%", .needs_all_seeds = true},
           "Stone Rain: the best upgrade against the worst");
}

static void measure_flow(double lone_level)
{
    static const char *const hints[] = {"MOVE THE SIGHT AND PRESS FIRE",
                                        "MOVE THE SIGHT TO A BOULDER", NULL};
    struct trial trial = {real_mode("boulders", "classic"), .contestant_count = 1,
                          .watch = watch_battle};
    for (int i = 0; i < 2; i++) {
        const char *who = i == 0 ? "a regular" : "a novice";
        trial.contestants[0].skill = i == 0 ? SKILL_REGULAR : SKILL_NOVICE;
        struct results results = play_trial(&trial);
        report(results.most.tallies[SPARES_AT_DEFEAT], (struct target){-INFINITY, 0},
               "Stone Rain: the most spares that %s dies with", who);
        report(results.most.tallies[TICKS_TO_CAPSULE] / TICKS_PER_SECOND,
               (struct target){-INFINITY, 25, " s"},
               "Stone Rain: the longest that %s waits for a capsule", who);
        report(100 * results.mean.tallies[TICKS_NOT_PLAY] / TICKS_PER_SECOND / results.mean.seconds,
               (struct target){-INFINITY, 12, "%"},
               "Stone Rain: share of the game of %s that is not play", who);
    }
    measure_strangers(trial, "Stone Rain", hints);
    trial.contestants[0].skill = SKILL_REGULAR;
    measure_sound(&trial, "Stone Rain", "rain");
    measure_outlines(
        &trial, "Stone Rain",
        (const char *[]){"boulder", "stone", "bomb", "armour", "saucer", "capsule", NULL});
    trial.contestant_count = 2;
    report(lone_level - play_trial(&trial).median.level,
           (struct target){-INFINITY, 2, " levels", .needs_all_seeds = true},
           "Stone Rain: what an idle partner costs a regular");
}

void measure_game(void)
{
    struct outcome novice = median_game(1, (struct contestant){SKILL_NOVICE}, false);
    struct outcome regular = median_game(1, (struct contestant){SKILL_REGULAR}, false);
    struct outcome expert = median_game(1, (struct contestant){SKILL_EXPERT}, false);
    report_figure(novice.seconds / 60, " min",
                  "Stone Rain: a novice's game, to level %.0f and %.0f points", novice.level,
                  novice.total_score);
    report(regular.seconds / 60, (struct target){5, 7, " min", .needs_all_seeds = true},
           "Stone Rain: a regular's game, to level %.0f and %.0f points", regular.level,
           regular.total_score);
    report_figure(expert.seconds / 60, " min",
                  "Stone Rain: an expert's game, to level %.0f and %.0f points", expert.level,
                  expert.total_score);
    measure_sweeping(novice.total_score);
    measure_teams();
    measure_upgrades();
    measure_flow(regular.level);

    struct outcome tall = median_game(1, (struct contestant){SKILL_REGULAR}, true);
    report(tall.level - regular.level, (struct target){-2, 2, " levels", .needs_all_seeds = true},
           "Stone Rain: a regular's last level, tall less wide");
}
