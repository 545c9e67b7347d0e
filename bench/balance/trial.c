// Plays the games of a trial on every processor, and sums them up.
#include "trial.h"

#include "balance.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/nanos.h"
#include "gfx/scene/scene_items.h"
#include "real_games.h"
#include "shelf/shelf.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

#define MAX_THREADS 64
#define LONGEST_GAME_SECONDS 3600
// The cabinet's default settings.
#define LIVES 3
#define EXTRA_LIFE_SCORE 10000

#define FIGURE_COUNT ((int)(sizeof(struct outcome) / sizeof(double)))

// Lets one loop sum up every figure of an outcome.
union figures {
    struct outcome outcome;
    double values[FIGURE_COUNT];
};

struct batch {
    const struct trial *trial;
    union figures *games;
    atomic_int next_game;
};

static int seed_count;

void trial_set_seeds(int count)
{
    seed_count = count;
}

static int seat_of(const struct trial *trial, int game, int contestant)
{
    return trial->mode->open ? (contestant + game) % trial->mode->max_players : contestant;
}

static void *start_game(const struct trial *trial, int game)
{
    struct game_options options = {.seed = game + 1,
                                   .first_level = 1,
                                   .lives = LIVES,
                                   .extra_life_score = EXTRA_LIFE_SCORE,
                                   .difficulty = DIFFICULTY_NORMAL,
                                   .rules_version = trial->mode->rules_version,
                                   .tall = trial->tall};
    for (int i = 0; i < trial->contestant_count; i++) {
        options.seats |= SEAT(seat_of(trial, game, i));
    }
    void *state = allocate(trial->mode->code.state_size);
    struct error error;
    if (!trial->mode->code.start(state, &options, &trial->content, &error)) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
    if (trial->prepare) {
        trial->prepare(state, trial->preparation);
    }
    return state;
}

static struct game_input choose_input(const struct trial *trial, int game, const void *state,
                                      void *pilot, char *memories)
{
    struct game_status status = trial->mode->code.status(state);
    enum skill skills[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        skills[seat] = status.computers & SEAT(seat) ? SKILL_NOVICE + status.rivals : SKILL_NONE;
    }
    for (int i = 0; i < trial->contestant_count; i++) {
        skills[seat_of(trial, game, i)] = trial->contestants[i].skill;
    }
    struct game_input input = {0};
    trial->mode->code.autopilot(state, pilot, skills, &input);
    for (int i = 0; i < trial->contestant_count; i++) {
        const struct contestant *contestant = &trial->contestants[i];
        int seat = seat_of(trial, game, i);
        if (contestant->strategy) {
            contestant->strategy(state, seat, contestant->parameter,
                                 memories + i * STRATEGY_MEMORY_SIZE, &input.players[seat]);
        }
    }
    return input;
}

static void note_result(const struct trial *trial, int game, struct game_status status,
                        struct outcome *outcome)
{
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (status.winners & SEAT(seat)) {
            outcome->seat_wins[seat] = 1.0 / seat_count(status.winners);
        }
    }
    for (int i = 0; i < trial->contestant_count; i++) {
        int seat = seat_of(trial, game, i);
        outcome->scores[i] = status.scores[seat];
        outcome->wins[i] = outcome->seat_wins[seat];
        outcome->total_score += status.scores[seat];
    }
    outcome->level = status.levels[seat_of(trial, game, 0)];
}

struct bout bout_start(const struct trial *trial, int game)
{
    return (struct bout){trial, game, .state = start_game(trial, game),
                         .pilot = allocate(trial->mode->code.pilot_size),
                         .memories = allocate((size_t)MAX_PLAYERS * STRATEGY_MEMORY_SIZE)};
}

bool bout_step(struct bout *bout)
{
    const struct trial *trial = bout->trial;
    int most_seconds = trial->most_seconds > 0 ? trial->most_seconds : LONGEST_GAME_SECONDS;
    if (bout->ticks >= most_seconds * TICKS_PER_SECOND ||
        trial->mode->code.status(bout->state).over) {
        return false;
    }
    struct game_input input =
        choose_input(trial, bout->game, bout->state, bout->pilot, bout->memories);
    bout->output = (struct game_output){0};
    trial->mode->code.tick(bout->state, &input, &bout->output);
    bout->ticks++;
    return true;
}

void bout_finish(struct bout *bout)
{
    free(bout->memories);
    free(bout->pilot);
    free(bout->state);
}

int bout_seat(const struct bout *bout, int contestant)
{
    return seat_of(bout->trial, bout->game, contestant);
}

const struct game_type *game_of(const struct game_mode *mode)
{
    int game = 0;
    while (game_find_mode(real_games()[game], mode->id) != mode) {
        game++;
    }
    return real_games()[game];
}

struct scene *bout_picture(const struct bout *bout)
{
    static struct scene *scene;
    if (!scene) {
        scene = scene_create();
    }
    // Backdrops are kept by their keys, which another game may use again.
    static const void *last_state;
    static int last_ticks;
    if (bout->state != last_state || bout->ticks < last_ticks) {
        scene_begin(scene, 0, 0);
    }
    last_state = bout->state;
    last_ticks = bout->ticks;
    scene_begin(scene, 320, 240);
    scene->folder = &game_of(bout->trial->mode)->art;
    bout->trial->mode->code.draw(bout->state, &(struct game_view){1}, scene);
    scene_end(scene);
    return scene;
}

int games_to_look_at(void)
{
    return max_int(seed_count / 25, 1);
}

static struct outcome play_game(const struct trial *trial, int game)
{
    struct bout bout = bout_start(trial, game);
    struct outcome outcome = {0};
    while (bout_step(&bout)) {
        if (trial->watch) {
            trial->watch(bout.state, outcome.tallies);
        }
    }
    outcome.seconds = (double)bout.ticks / TICKS_PER_SECOND;
    note_result(trial, game, trial->mode->code.status(bout.state), &outcome);
    bout_finish(&bout);
    return outcome;
}

static void *play_games(void *argument)
{
    struct batch *batch = argument;
    for (int game = batch->next_game++; game < seed_count; game = batch->next_game++) {
        batch->games[game].outcome = play_game(batch->trial, game);
    }
    return NULL;
}

static int compare_doubles(const void *a, const void *b)
{
    double difference = *(const double *)a - *(const double *)b;
    return (difference > 0) - (difference < 0);
}

static struct results sum_up(const union figures *games)
{
    union figures mean = {0};
    union figures median;
    union figures most;
    double *values = allocate(seed_count * sizeof *values);
    for (int figure = 0; figure < FIGURE_COUNT; figure++) {
        for (int game = 0; game < seed_count; game++) {
            values[game] = games[game].values[figure];
            mean.values[figure] += values[game] / seed_count;
        }
        qsort(values, seed_count, sizeof *values, compare_doubles);
        median.values[figure] = (values[(seed_count - 1) / 2] + values[seed_count / 2]) / 2;
        most.values[figure] = values[seed_count - 1];
    }
    free(values);
    return (struct results){mean.outcome, median.outcome, most.outcome};
}

struct results play_trial(const struct trial *trial)
{
    assert(trial->contestant_count >= 1 && trial->contestant_count <= trial->mode->max_players);
    struct batch batch = {trial, allocate(seed_count * sizeof *batch.games)};
    pthread_t helpers[MAX_THREADS];
    int wanted = clamp_int((int)sysconf(_SC_NPROCESSORS_ONLN), 1, MAX_THREADS) - 1;
    int started = 0;
    while (started < wanted && pthread_create(&helpers[started], NULL, play_games, &batch) == 0) {
        started++;
    }
    play_games(&batch);
    for (int i = 0; i < started; i++) {
        pthread_join(helpers[i], NULL);
    }
    struct results results = sum_up(batch.games);
    free(batch.games);
    return results;
}
