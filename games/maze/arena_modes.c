// Rush, Food Chain and Shoal as the cabinet sees them: their rules, view and autopilot, joined
// together.
#include "modes.h"
#include "pilot/arena_pilot.h"
#include "rules/arena/contest.h"
#include "rules/reader.h"
#include "view/arena/arena_view.h"
#include "view/arena/show.h"
#include "view/pages.h"

static const struct arena *arena_of(const void *state)
{
    return &((const struct arena_state *)state)->arena;
}

static bool check_wing(struct content_file file, struct error *error)
{
    struct plan plan;
    return maze_read_kind(&plan, PLAN_WING, file, error);
}

static bool check_pond(struct content_file file, struct error *error)
{
    struct plan plan;
    return maze_read_kind(&plan, PLAN_POND, file, error);
}

static bool start(struct arena_state *state, enum arena_mode mode,
                  const struct game_options *options, const struct game_content *content,
                  struct error *error)
{
    if (!arena_begin(&state->arena, mode, options, content, error)) {
        return false;
    }
    maze_arena_follow(state, &(struct game_output){0});
    return true;
}

static bool start_rush(void *state, const struct game_options *options,
                       const struct game_content *content, struct error *error)
{
    return start(state, MODE_RUSH, options, content, error);
}

static bool start_food_chain(void *state, const struct game_options *options,
                             const struct game_content *content, struct error *error)
{
    return start(state, MODE_FOOD_CHAIN, options, content, error);
}

static bool start_shoal(void *state, const struct game_options *options,
                        const struct game_content *content, struct error *error)
{
    return start(state, MODE_SHOAL, options, content, error);
}

static void tick(void *memory, const struct game_input *input, struct game_output *output)
{
    struct arena_state *state = memory;
    arena_tick(&state->arena, input);
    maze_arena_follow(state, output);
}

static struct game_status status(const void *state)
{
    return arena_status(arena_of(state));
}

static uint64_t hash(const void *state)
{
    return arena_hash(arena_of(state));
}

// The rarest thing that the fish has done.
static struct feat feat(const void *state, int seat)
{
    const struct fish *fish = &arena_of(state)->fish[seat];
    return fish->rescues > 0      ? (struct feat){TRANSLATABLE("RESCUES"), fish->rescues}
           : fish->fish_eaten > 0 ? (struct feat){TRANSLATABLE("FISH EATEN"), fish->fish_eaten}
           : fish->longest_chain > 0
               ? (struct feat){TRANSLATABLE("BIGGEST FEAST"), fish->longest_chain}
               : (struct feat){TRANSLATABLE("GLIMMERS"), fish->glimmers_eaten};
}

static void autopilot(const void *state, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input)
{
    const struct habits *habits[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        habits[seat] = maze_habits_of(skills[seat]);
    }
    maze_arena_pilot_steer(pilot, arena_of(state), habits, input);
}

#define WHAT_ALL_THREE_SHARE                                                                       \
    .state_size = sizeof(struct arena_state), .pilot_size = sizeof(struct arena_pilot),            \
    .tick = tick, .status = status, .hash = hash, .feat = feat, .autopilot = autopilot,            \
    .draw = maze_arena_describe, .rehearse = maze_arena_rehearse

const struct mode_code maze_rush = {
    WHAT_ALL_THREE_SHARE,
    .id = "rush",
    .check_content = check_wing,
    .start = start_rush,
    .draw_figure = maze_describe_hero,
    .draw_help = maze_help_rush,
};

const struct mode_code maze_food_chain = {
    WHAT_ALL_THREE_SHARE,
    .id = "food-chain",
    .check_content = check_pond,
    .start = start_food_chain,
    .draw_figure = maze_describe_fish,
    .draw_help = maze_help_food_chain,
};

const struct mode_code maze_shoal = {
    WHAT_ALL_THREE_SHARE,
    .id = "shoal",
    .check_content = check_wing,
    .start = start_shoal,
    .draw_figure = maze_describe_fish,
    .draw_help = maze_help_shoal,
};
