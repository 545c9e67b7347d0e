// Stone Rain, as the cabinet sees it. This joins the rules, the view and the autopilot.
#include "modes.h"
#include "pilot/gunners.h"
#include "rules/battle.h"
#include "rules/hash.h"
#include "view/feats.h"
#include "view/pages.h"
#include "view/sounds.h"
#include "view/view.h"

struct boulders {
    struct battle battle; // First, so that tests and benchmarks can read a state as a battle.
    struct decor decor;
};

static bool start(void *state, const struct game_options *options,
                  const struct game_content *content, struct error *error)
{
    (void)content;
    (void)error;
    struct boulders *game = state;
    battle_start(&game->battle, options);
    game->decor.random = random_seeded(~options->seed);
    return true;
}

static void tick(void *state, const struct game_input *input, struct game_output *output)
{
    struct boulders *game = state;
    battle_tick(&game->battle, input);
    decor_tick(&game->decor, &game->battle);
    battle_add_output(&game->battle, output);
}

static struct game_status status(const void *state)
{
    return battle_status(state);
}

static uint64_t hash(const void *state)
{
    return battle_hash(state);
}

static struct feat feat(const void *state, int seat)
{
    return battle_feat(state, seat);
}

static void autopilot(const void *state, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input)
{
    gunners_play(pilot, state, skills, input);
}

static void draw(const void *state, const struct game_view *view, struct scene *scene)
{
    const struct boulders *game = state;
    battle_describe(&game->battle, &game->decor, view, scene);
}

static void rehearse(const void *state, const struct game_view *view, struct scene *scene)
{
    (void)view;
    battle_rehearse(state, scene);
}

const struct mode_code boulders_classic = {
    .id = "classic",
    .state_size = sizeof(struct boulders),
    .pilot_size = sizeof(struct gunners),
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash,
    .feat = feat,
    .autopilot = autopilot,
    .draw = draw,
    .rehearse = rehearse,
    .draw_figure = boulders_describe_figure,
    .draw_help = boulders_describe_help,
};

FLIPCADE_GAME(.modes = {&boulders_classic}, .draw_poster = boulders_describe_poster);
