// Pearl Snatch, as the cabinet sees it. This joins the rules, the view and the autopilot.
#include "pilot/rival.h"
#include "rules/hash.h"
#include "rules/match.h"
#include "view/feats.h"
#include "view/pages.h"
#include "view/sounds.h"
#include "view/view.h"

#include <flipcade/games/pearls.h>

struct pearls {
    struct pool pool; // First, so that tests and benchmarks can read a state as a pool.
    struct pool_decor decor;
};

static bool start(void *state, const struct game_options *options,
                  const struct game_content *content, struct error *error)
{
    (void)content;
    (void)error;
    pool_start(state, options);
    return true;
}

static void tick(void *state, const struct game_input *input, struct game_output *output)
{
    struct pearls *game = state;
    pool_tick(&game->pool, input);
    pool_decor_tick(&game->decor, &game->pool);
    pool_add_output(&game->pool, output);
}

static struct game_status status(const void *state)
{
    return pool_status(state);
}

static uint64_t hash(const void *state)
{
    return pool_hash(state);
}

static struct feat feat(const void *state, int seat)
{
    return pool_feat(state, seat);
}

static void autopilot(const void *state, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input)
{
    struct rival *rivals = pilot;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (skills[seat] != SKILL_NONE) {
            struct habits habits = habits_of(skills[seat]);
            input->players[seat] = rival_play(&rivals[seat], state, seat, &habits);
        }
    }
}

static void describe(const void *state, const struct game_view *view, struct scene *scene)
{
    const struct pearls *game = state;
    pool_describe(&game->pool, &game->decor, view, scene);
}

static void rehearse(const void *state, struct scene *scene)
{
    (void)state;
    pool_rehearse(scene, false);
}

static void rehearse_for_table(const void *state, struct scene *scene)
{
    (void)state;
    pool_rehearse(scene, true);
}

const struct game_mode pearls_classic = {
    .id = CLASSIC_MODE,
    .title = TRANSLATABLE("CLASSIC"),
    .tagline = TRANSLATABLE("GRAB PEARLS, ROB YOUR RIVALS"),
    .min_players = 1,
    .max_players = MAX_PLAYERS,
    .company = COMPANY_VERSUS,
    .open = true,
    .steering = STEER_BY_TURNING,
    .firing = FIRE_HELD,
    .rules_version = 1,
    .state_size = sizeof(struct pearls),
    .pilot_size = MAX_PLAYERS * sizeof(struct rival),
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash,
    .feat = feat,
    .autopilot = autopilot,
    .describe = describe,
    .rehearse = rehearse,
    .rehearse_for_table = rehearse_for_table,
    .describe_preview = pearls_describe_preview,
    .describe_help = pearls_describe_help,
};

const struct game_type pearls_game = {
    .id = "pearls",
    .title = "PEARL SNATCH",
    .accent = THEME_PINK,
    .describe_poster = pearls_describe_poster,
    .modes = {&pearls_classic},
};
