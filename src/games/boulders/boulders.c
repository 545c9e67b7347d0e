// Stone Rain, as the cabinet sees it.
#include "autopilot.h"
#include "sounds.h"
#include "view.h"

#include <flipcade/games/boulders.h>
#include <flipcade/gfx/theme.h>

struct boulders {
    struct battle battle;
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

static void tick(void *state, const struct game_input *input, struct cues *cues)
{
    struct boulders *game = state;
    battle_tick(&game->battle, input);
    decor_tick(&game->decor, &game->battle);
    battle_add_cues(&game->battle, cues);
}

static struct game_status status(const void *state)
{
    const struct battle *battle = &((const struct boulders *)state)->battle;
    struct game_status result = {.over = battle->stage == STAGE_OVER};
    for (int i = 0; i < battle->options.players; i++) {
        result.scores[i] = battle->players[i].score;
        result.levels[i] = battle->level;
    }
    return result;
}

static uint64_t hash(const void *state)
{
    const struct boulders *game = state;
    return battle_hash(&game->battle);
}

static struct game_input autopilot(const void *state, void *pilot)
{
    const struct boulders *game = state;
    return gunners_play(pilot, &game->battle);
}

static void describe(const void *state, const struct game_view *view, struct scene *scene)
{
    const struct boulders *game = state;
    boulders_describe(&game->battle, &game->decor, view, scene);
}

static void rehearse(const void *state, struct scene *scene)
{
    (void)state;
    boulders_rehearse(scene);
}

const struct game_type boulders_game = {
    .id = "boulders",
    .title = "STONE RAIN",
    .tagline = "BLAST THE BOULDERS, SAVE THE BUNKERS",
    .accent = THEME_ORANGE,
    .rules_version = 1,
    .state_size = sizeof(struct boulders),
    .pilot_size = sizeof(struct gunners),
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash,
    .autopilot = autopilot,
    .describe = describe,
    .rehearse = rehearse,
    .describe_poster = boulders_describe_poster,
    .describe_help = boulders_describe_help,
};
