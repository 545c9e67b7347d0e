// Pearl Snatch, as the cabinet sees it. This joins the rules, the view and the autopilot.
#include "modes.h"
#include "pilot/rival.h"
#include "rules/hash.h"
#include "rules/match.h"
#include "view/feats.h"
#include "view/pages.h"
#include "view/sounds.h"
#include "view/view.h"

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
    const struct pool *pool = state;
    struct rival *rivals = pilot;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (skills[seat] != SKILL_NONE) {
            bool gentle =
                skills[seat] == SKILL_NOVICE && pool->match == 1 && !(pool->people & SEAT(seat));
            struct habits habits = gentle ? gentle_habits() : habits_of(skills[seat]);
            input->players[seat] = rival_play(&rivals[seat], state, seat, &habits);
        }
    }
}

static void draw(const void *state, const struct game_view *view, struct scene *scene)
{
    const struct pearls *game = state;
    pool_describe(&game->pool, &game->decor, view, scene);
}

static void rehearse(const void *state, const struct game_view *view, struct scene *scene)
{
    (void)state;
    pool_rehearse(scene, view->cocktail);
}

const struct mode_code pearls_classic = {
    .id = "classic",
    .state_size = sizeof(struct pearls),
    .pilot_size = MAX_PLAYERS * sizeof(struct rival),
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash,
    .feat = feat,
    .autopilot = autopilot,
    .draw = draw,
    .rehearse = rehearse,
    .draw_figure = pearls_describe_figure,
    .draw_help = pearls_describe_help,
};

FLIPCADE_GAME(.modes = {&pearls_classic}, .draw_poster = pearls_describe_poster);
