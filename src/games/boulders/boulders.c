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
    battle_start(&game->battle,
                 &(struct battle_options){options->seed, seat_count(options->seats),
                                          options->first_level, options->lives,
                                          options->extra_life_score, options->difficulty});
    game->decor.random = random_seeded(~options->seed);
    return true;
}

static void tick(void *state, const struct game_input *input, struct game_output *output)
{
    struct boulders *game = state;
    battle_tick(&game->battle, input);
    decor_tick(&game->decor, &game->battle);
    battle_add_cues(&game->battle, output);
}

static struct game_status status(const void *state)
{
    const struct battle *battle = &((const struct boulders *)state)->battle;
    struct game_status result = {.players = FIRST_SEATS(battle->options.players),
                                 .over = battle->stage == STAGE_OVER};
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

static void autopilot(const void *state, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input)
{
    const struct boulders *game = state;
    struct game_input played = gunners_play(pilot, &game->battle);
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (skills[seat] != SKILL_NONE) {
            input->players[seat] = played.players[seat];
        }
    }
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

const struct game_mode boulders_classic = {
    .id = CLASSIC_MODE,
    .title = "CLASSIC",
    .tagline = "BLAST THE BOULDERS, SAVE THE BUNKERS",
    .min_players = 1,
    .max_players = BATTLE_PLAYERS,
    .company = COMPANY_TOGETHER,
    .steering = STEER_BY_POINTER,
    .firing = FIRE_TAPPED,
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
    .describe_preview = boulders_describe_poster,
    .describe_help = boulders_describe_help,
};

const struct game_type boulders_game = {
    .id = "boulders",
    .title = "STONE RAIN",
    .accent = THEME_ORANGE,
    .describe_poster = boulders_describe_poster,
    .modes = {&boulders_classic},
};
