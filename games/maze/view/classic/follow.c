// After each tick: moves the decoration on, and turns the round's events into effects and sounds.
#include "follow.h"

#include "intermission.h"
#include "motion.h"

#define SIREN_RANGE 9 // Semitones.

static struct happenings happenings_of(const struct classic_state *state)
{
    const struct match *match = &state->match;
    const struct round *round = &match->round;
    struct spot hero = round->hero.mover.at;
    struct spot bonus = seam_of(match->maze.bonus);
    int streak = state->streak.steps * STREAK_GLIMMERS + state->streak.glimmers;
    const struct {
        int event;
        struct happening happening;
    } meanings[] = {
        {EVENT_DOT, {ATE_GLIMMER, .at = centre_of(tile_at(hero)), .rank = streak}},
        {EVENT_ENERGIZER, {ATE_BIG_GLIMMER, .at = hero}},
        {EVENT_CHASER_EATEN,
         {ATE_CHASER, .at = hero, chain_points(max_int(round->chain, 1)), round->chain - 1}},
        {EVENT_BONUS_APPEARED, {PRIZE_APPEARED, .at = bonus}},
        {EVENT_BONUS_EATEN,
         {ATE_TREASURE, .at = bonus, maze_bonus_points(round->level.bonus_kind)}},
        {EVENT_EXTRA_LIFE, {GOT_EXTRA_LIFE, .at = hero}},
        {EVENT_CAUGHT, {WAS_CAUGHT, .at = hero}},
    };
    struct happenings happenings = {0};
    for (int i = 0; i < COUNT_OF(meanings); i++) {
        struct happening happening = meanings[i].happening;
        happening.seat = match->turn;
        if (round->events & meanings[i].event) {
            happenings_add(&happenings, happening);
        }
    }
    if (round->events & EVENT_CHASER_EATEN && round->chain == CHASERS) {
        happenings_add(&happenings, (struct happening){ATE_ALL_FOUR, match->turn, hero});
    }
    return happenings;
}

static void follow_streak(struct classic_state *state)
{
    const struct match *match = &state->match;
    if (match->phase == PHASE_READY) {
        state->streak = (struct streak){0};
        state->run = 0;
    } else if (match->round.events & (EVENT_DOT | EVENT_ENERGIZER)) {
        streak_feed(&state->streak);
        int *longest = &state->longest_runs[match->turn];
        state->run++;
        *longest = max_int(*longest, state->run);
    } else if (match->phase == PHASE_PLAY && match->round.meal_ticks == 0) {
        streak_wait(&state->streak);
        state->run = state->streak.idle_ticks == 0 ? 0 : state->run;
    }
}

static void hold_background(const struct match *match, struct cues *cues)
{
    const struct round *round = &match->round;
    bool eyes = false;
    for (int id = 0; id < CHASERS; id++) {
        eyes |= chaser_is_eyes(&round->chasers[id]);
    }
    if (eyes && !maze_round_fright_is_ending(round)) {
        cues_hold(cues, "eyes", 0);
    } else if (round->fright > 0) {
        cues_hold(cues, "fright", maze_round_fright_is_ending(round) ? 7 : 0);
    } else {
        float eaten = 1 - (float)round->board.dots_left / match->maze.dots;
        cues_hold(cues, "siren", SIREN_RANGE * eaten);
    }
}

static void add_phase_sounds(const struct classic_state *state, struct cues *cues)
{
    static const char *const openers[PHASE_FINISHED + 1] = {
        [PHASE_DYING] = "death",
        [PHASE_CLEARED] = "clear",
        [PHASE_GAME_OVER] = "game-over",
    };
    const struct match *match = &state->match;
    if (match->phase == PHASE_READY && match->rounds_begun == 1 && match->phase_ticks == 1) {
        cues_play(cues, "start");
    } else if (match->phase_ticks == 0 && openers[match->phase]) {
        cues_play(cues, openers[match->phase]);
    } else if (match->phase == PHASE_PLAY) {
        bool nearly_clear = 4 * match->round.board.dots_left < match->maze.dots;
        cues_hold(cues, nearly_clear ? "gulp-hurry" : "gulp", 0);
        if (match->round.meal_ticks == 0) {
            hold_background(match, cues);
        }
    } else if (match->phase == PHASE_INTERMISSION) {
        maze_intermission_add_cues(maze_match_intermission_after(match_player(match)->level),
                                   match->phase_ticks, cues);
    }
}

void maze_classic_follow(struct classic_state *state, struct game_output *output)
{
    const struct match *match = &state->match;
    const struct round *round = &match->round;
    const struct stage stage = {&match->maze, .ticks = match->ticks};
    for (int id = 0; id < CHASERS; id++) {
        const struct mover *mover = &round->chasers[id].mover;
        glide_to(&state->chasers[id], &match->maze, mover_point(mover, step_of(mover->heading)));
    }
    struct point hero = maze_hero_point(round, &match->maze);
    if (match->phase == PHASE_READY) {
        state->hero.glide.now = hero; // It was put there, and did not swim.
    }
    maze_swimmer_follow(&state->hero, &stage, hero, round->hero.mover.heading);
    if (round->meal_ticks == MEAL_TICKS - SWALLOW_TICKS ||
        (round->events & (EVENT_BONUS_EATEN | EVENT_ENERGIZER))) {
        maze_swimmer_swallow(&state->hero);
    }
    follow_streak(state);

    struct happenings happenings =
        round->events != 0 ? happenings_of(state) : (struct happenings){0};
    maze_feedback_give(&state->effects, &stage, &happenings, output);
    add_phase_sounds(state, &output->cues);
}
