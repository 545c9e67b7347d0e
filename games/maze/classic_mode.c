// The classic mode as the cabinet sees it: its rules, view and autopilot, joined together.
#include "invention.h"
#include "modes.h"
#include "pilot/classic_pilot.h"
#include "rules/reader.h"
#include "view/classic/follow.h"
#include "view/classic/view.h"
#include "view/pages.h"

static bool check_content(struct content_file file, struct error *error)
{
    struct plan plan;
    return maze_read_kind(&plan, PLAN_CLASSIC, file, error);
}

static const struct match *match_of(const void *state)
{
    return &((const struct classic_state *)state)->match;
}

static bool start(void *memory, const struct game_options *options,
                  const struct game_content *content, struct error *error)
{
    struct classic_state *state = memory;
    if (!maze_match_begin(&state->match, options, content, error)) {
        return false;
    }
    maze_classic_follow(state, &(struct game_output){0});
    return true;
}

static void tick(void *memory, const struct game_input *input, struct game_output *output)
{
    struct classic_state *state = memory;
    maze_match_tick(&state->match, input);
    maze_classic_follow(state, output);
}

static struct game_status status(const void *state)
{
    const struct match *match = match_of(state);
    struct game_status result = {.players = FIRST_SEATS(match->player_count),
                                 .turn = match->turn,
                                 .over = match->phase == PHASE_FINISHED};
    int lives = -(match->phase == PHASE_CAUGHT || match->phase == PHASE_DYING);
    for (int i = 0; i < CLASSIC_PLAYERS; i++) {
        result.scores[i] = match->players[i].score;
        result.levels[i] = match->players[i].level;
        lives += match->players[i].lives;
    }
    result.is_decided = lives == 0;
    return result;
}

static uint64_t hash(const void *state)
{
    return maze_match_hash(match_of(state));
}

static struct feat feat(const void *memory, int seat)
{
    const struct classic_state *state = memory;
    return (struct feat){TRANSLATABLE("BEST STREAK"),
                         seat < CLASSIC_PLAYERS ? state->longest_runs[seat] : 0};
}

static void autopilot(const void *state, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input)
{
    const struct match *match = match_of(state);
    if (skills[match->turn] != SKILL_NONE) {
        input->players[match->turn].held =
            maze_classic_pilot_steer(pilot, match, skills[match->turn]);
    }
}

const struct mode_code maze_classic = {
    .id = "classic",
    .state_size = sizeof(struct classic_state),
    .pilot_size = sizeof(struct classic_pilot),
    .check_content = check_content,
    .make_content = maze_invent,
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash,
    .feat = feat,
    .autopilot = autopilot,
    .draw = maze_describe,
    .rehearse = maze_rehearse,
    .draw_figure = maze_describe_hero,
    .draw_help = maze_help_classic,
};
