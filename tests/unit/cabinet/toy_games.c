#include "toy_games.h"

#include <flipcade/base/hash.h>

static bool start_team(void *state, const struct game_options *options,
                       const struct game_content *content, struct error *error)
{
    struct toy_state *toy = state;
    toy->history = hash_bytes(HASH_START, options, sizeof *options);
    for (int i = 0; i < content->count; i++) {
        if (content->files[i].size == 0) {
            return fail(error, "the track is empty");
        }
        toy->history = hash_bytes(toy->history, content->files[i].text, content->files[i].size);
    }
    for (int player = 0; player < options->players; player++) {
        toy->lives[player] = options->lives;
        toy->status.levels[player] = options->first_level;
    }
    return true;
}

static bool start_relay(void *state, const struct game_options *options,
                        const struct game_content *content, struct error *error)
{
    ((struct toy_state *)state)->takes_turns = true;
    return start_team(state, options, content, error);
}

static void tick(void *state, const struct game_input *input, struct cues *cues)
{
    struct toy_state *toy = state;
    int turn = toy->status.turn;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        int fresh = input->players[player].held & ~toy->latest.players[player].held;
        if (toy->lives[player] == 0 || (toy->takes_turns && player != turn)) {
            continue;
        }
        if (fresh & HELD_FIRE) {
            toy->status.scores[player] += TOY_POINTS;
            cues_play(cues, "toy/score");
            cues->rumble[player] = (struct rumble){50, 100};
        }
        if (fresh & HELD_DOWN) {
            toy->lives[player]--;
            toy->status.turn = toy->takes_turns && toy->lives[1 - player] > 0 ? 1 - player : turn;
        }
    }
    toy->status.over = toy->lives[0] + toy->lives[1] == 0;
    toy->latest = *input;
    toy->history = hash_bytes(toy->history, input, sizeof *input);
}

static struct game_status status(const void *state)
{
    return ((const struct toy_state *)state)->status;
}

static uint64_t hash(const void *state)
{
    return ((const struct toy_state *)state)->history;
}

// Scores twice a second, and loses a life every two seconds.
static struct game_input autopilot(const void *state, void *pilot)
{
    (void)state;
    int ticks = ++*(int *)pilot;
    uint8_t held = (ticks % 30 == 0 ? HELD_FIRE : 0) | (ticks % 120 == 0 ? HELD_DOWN : 0);
    return (struct game_input){{{held}, {held}}};
}

static void describe(const void *state, const struct game_view *view, struct scene *scene)
{
    scene_mark_field(scene, TOY_FIELD);
    scene_text(scene, (struct label){.size = 9}, "TOY %d BEST %d", status(state).scores[0],
               view->best_score);
}

static void rehearse(const void *state, struct scene *scene)
{
    describe(state, &(struct game_view){0}, scene);
}

static void describe_page(struct scene *scene, struct rect area, float seconds)
{
    scene_text(scene, (struct label){area.x + seconds, area.y, 9}, "TOY PAGE");
}

#define TOY_RULES                                                                                  \
    .tagline = "Press fire", .accent = 0xffff0000U, .rules_version = 1,                            \
    .state_size = sizeof(struct toy_state), .pilot_size = sizeof(int), .tick = tick,               \
    .status = status, .hash = hash, .autopilot = autopilot, .describe = describe,                  \
    .rehearse = rehearse, .describe_poster = describe_page, .describe_help = describe_page

static const struct game_type relay = {"relay", "RELAY", TOY_RULES, .takes_turns = true,
                                       .start = start_relay};
static const struct game_type team = {"team", "TEAM", TOY_RULES, .start = start_team};

const struct game_type *const toy_types[TOY_COUNT] = {&relay, &team};
const struct installed_game toy_games[TOY_COUNT] = {{&relay, {1, {{"a track", 7}}}}, {&team}};
