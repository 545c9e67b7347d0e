// The phases of a classic game, and what leads from each to the next.
#include "match.h"

#include "../reader.h"
#include "play.h"

#include <assert.h>

static void enter(struct match *match, enum phase phase)
{
    match->phase = phase;
    match->phase_ticks = 0;
}

static void begin_round(struct match *match, bool maze_is_new)
{
    const struct player *player = match_player(match);
    maze_build(&match->maze, match_plan(match));
    struct level level = maze_level_twisted(
        maze_level(player->level, match->difficulty, match->maze.dots), match->twist);
    maze_round_begin(&match->round, &match->maze, &level, &player->board, match->seed);
    match->rounds_begun++;
    match->maze_is_new = maze_is_new;
    enter(match, PHASE_READY);
}

static struct board fresh_board(struct match *match)
{
    maze_build(&match->maze, match_plan(match));
    return maze_board_filled(&match->maze);
}

static void begin_next_level(struct match *match)
{
    struct player *player = &match->players[match->turn];
    player->level++;
    player->board = fresh_board(match);
    begin_round(match, true);
}

bool maze_match_begin(struct match *match, const struct game_options *options,
                      const struct game_content *content, struct error *error)
{
    if (!maze_read_all(&match->set, PLAN_CLASSIC, content, error)) {
        return false;
    }
    match->seed = options->seed;
    match->player_count = seat_count(options->seats);
    match->first_level = options->first_level;
    match->first_lives = options->lives;
    match->extra_life_score = options->extra_life_score;
    match->difficulty = options->difficulty;
    match->twist = (int32_t)options->twist;
    assert(match->player_count >= 1 && match->player_count <= CLASSIC_PLAYERS);
    for (int i = 0; i < match->player_count; i++) {
        match->players[i].level = options->first_level;
        match->players[i].lives = options->lives;
        match->players[i].board = fresh_board(match);
    }
    begin_round(match, true);
    return true;
}

int maze_match_intermission_after(int level)
{
    // After level 2, then 5 and every fourth from there.
    return level == 2 ? 0 : level >= 5 && level % 4 == 1 ? level / 4 % INTERMISSIONS : -1;
}

static bool read_fire_press(struct match *match, const struct game_input *input)
{
    int before = match->fire_held;
    match->fire_held = 0;
    for (int i = 0; i < match->player_count; i++) {
        match->fire_held |= ((input->players[i].held & HELD_FIRE) != 0) << i;
    }
    return (match->fire_held & ~before) != 0;
}

static void play(struct match *match, int held)
{
    struct player *player = &match->players[match->turn];
    struct round *round = &match->round;
    maze_round_tick(round, &match->maze, held);

    player->score = min_int(player->score + round->points, MAX_SCORE);
    int goal = match->extra_life_score;
    if (goal > 0 && player->score >= goal && !player->had_extra_life) {
        player->had_extra_life = true;
        player->lives++;
        round->events |= EVENT_EXTRA_LIFE;
    }
    if (round->events & EVENT_CLEARED) {
        enter(match, PHASE_CLEARED);
    } else if (round->events & EVENT_CAUGHT) {
        enter(match, PHASE_CAUGHT);
    }
}

static int other_player(const struct match *match)
{
    return (match->turn + 1) % CLASSIC_PLAYERS;
}

static void pass_turn(struct match *match)
{
    if (match->players[other_player(match)].lives > 0) {
        enter(match, PHASE_WIPE);
    } else if (match_player(match)->lives > 0) {
        begin_round(match, false);
    } else {
        enter(match, PHASE_FINISHED);
    }
}

static void lose_life(struct match *match)
{
    struct player *player = &match->players[match->turn];
    player->board = match->round.board;
    player->board.life_lost = true;
    if (--player->lives == 0) {
        enter(match, PHASE_GAME_OVER);
    } else {
        pass_turn(match);
    }
}

static void end_wipe(struct match *match)
{
    if (match->round.board.dots_left > 0) {
        match->turn = other_player(match);
        begin_round(match, true);
    } else if (maze_match_intermission_after(match_player(match)->level) >= 0) {
        enter(match, PHASE_INTERMISSION);
    } else {
        begin_next_level(match);
    }
}

static void end_phase(struct match *match)
{
    switch (match->phase) {
    case PHASE_READY:
        enter(match, PHASE_PLAY);
        break;
    case PHASE_CAUGHT:
        enter(match, PHASE_DYING);
        break;
    case PHASE_DYING:
        lose_life(match);
        break;
    case PHASE_CLEARED:
        enter(match, PHASE_WIPE);
        break;
    case PHASE_WIPE:
        end_wipe(match);
        break;
    case PHASE_INTERMISSION:
        begin_next_level(match);
        break;
    default:
        pass_turn(match);
    }
}

// 0 for the phases that no clock ends.
static int phase_length(const struct match *match)
{
    static const int lengths[PHASE_FINISHED + 1] = {
        [PHASE_READY] = READY_TICKS,         [PHASE_CAUGHT] = CAUGHT_TICKS,
        [PHASE_DYING] = DYING_TICKS,         [PHASE_CLEARED] = CLEARED_TICKS,
        [PHASE_WIPE] = WIPE_TICKS,           [PHASE_INTERMISSION] = INTERMISSION_TICKS,
        [PHASE_GAME_OVER] = GAME_OVER_TICKS,
    };
    bool opening = match->phase == PHASE_READY && match->rounds_begun == 1;
    return opening ? OPENING_TICKS : lengths[match->phase];
}

void maze_match_tick(struct match *match, const struct game_input *input)
{
    int held = input->players[match->turn].held;
    bool fired = read_fire_press(match, input);
    match->ticks++;
    match->phase_ticks += match->phase_ticks < INT32_MAX;
    match->round.events = 0;

    if (match->phase == PHASE_PLAY) {
        play(match, held);
        return;
    }
    if (match->phase == PHASE_READY) {
        maze_hero_read_stick(&match->round.hero, held);
    }
    if (match->phase == PHASE_INTERMISSION && fired) {
        match->phase_ticks = max_int(match->phase_ticks, INTERMISSION_TICKS - CURTAIN_TICKS + 1);
    }
    if (match->phase_ticks == phase_length(match)) {
        end_phase(match);
    }
}
