// The rules of the toy games.
#include "toy_games.h"

#include "base/crc.h"

static bool start_team(void *state, const struct game_options *options,
                       const struct game_content *content, struct error *error)
{
    struct toy_state *toy = state;
    const int64_t fields[] = {options->seed,  seat_count(options->seats), options->first_level,
                              options->lives, options->extra_life_score,  options->difficulty};
    toy->history = HASH_START;
    for (int i = 0; i < COUNT_OF(fields); i++) {
        toy->history = hash_number(toy->history, fields[i], 4);
    }
    for (int i = 0; i < content->count; i++) {
        if (content->files[i].size == 0) {
            return fail(error, "the track is empty");
        }
        toy->history = hash_bytes(toy->history, content->files[i].text, content->files[i].size);
    }
    toy->seats = 2;
    toy->status.players = options->seats;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (options->seats & SEAT(player)) {
            toy->lives[player] = options->lives;
            toy->status.levels[player] = options->first_level;
        }
    }
    return true;
}

static bool start_relay(void *state, const struct game_options *options,
                        const struct game_content *content, struct error *error)
{
    ((struct toy_state *)state)->takes_turns = true;
    return start_team(state, options, content, error);
}

static bool start_brawl(void *state, const struct game_options *options,
                        const struct game_content *content, struct error *error)
{
    struct toy_state *toy = state;
    bool started = start_team(state, options, content, error);
    toy->seats = MAX_PLAYERS;
    toy->status.open_seats = toy->status.computers = FIRST_SEATS(MAX_PLAYERS) & ~options->seats;
    return started;
}

static void play_seat(struct toy_state *toy, int player, int fresh, struct game_output *output)
{
    struct game_status *status = &toy->status;
    if ((fresh & HELD_JOIN) && (status->open_seats & SEAT(player))) {
        status->players |= SEAT(player);
        status->open_seats = status->computers &= ~SEAT(player);
        toy->lives[player] = 1;
    }
    if (toy->lives[player] == 0 && !(status->computers & SEAT(player))) {
        return;
    }
    if (fresh & HELD_FIRE) {
        status->scores[player] += TOY_POINTS;
        cues_play(&output->cues, "toy/score");
        output->rumble[player] = (struct rumble){50, 100};
    }
    if ((fresh & HELD_DOWN) && toy->lives[player] > 0) {
        toy->lives[player]--;
        if (toy->takes_turns && toy->lives[1 - player] > 0) {
            status->turn = 1 - player;
        }
    }
}

static void tick(void *state, const struct game_input *input, struct game_output *output)
{
    struct toy_state *toy = state;
    int turn = toy->status.turn;
    int lives = 0;
    for (int player = 0; player < toy->seats; player++) {
        if (!toy->takes_turns || player == turn) {
            play_seat(toy, player, input->players[player].held & ~toy->latest.players[player].held,
                      output);
        }
        lives += toy->lives[player];
    }
    toy->status.over = lives == 0;
    toy->latest = *input;
    toy->history = hash_bytes(toy->history, input, toy->seats * sizeof *input->players);
}

static struct game_status status(const void *state)
{
    return ((const struct toy_state *)state)->status;
}

static struct game_status brawl_status(const void *state)
{
    struct game_status result = status(state);
    int best = 0;
    for (int player = 0; player < MAX_PLAYERS; player++) {
        best = max_int(best, result.scores[player]);
    }
    for (int player = 0; player < MAX_PLAYERS && result.over; player++) {
        result.winners |= result.scores[player] == best ? SEAT(player) : 0;
    }
    return result;
}

static struct feat feat(const void *state, int seat)
{
    return (struct feat){"SHOTS", status(state).scores[seat] / TOY_POINTS};
}

static uint64_t hash(const void *state)
{
    return ((const struct toy_state *)state)->history;
}

// Scores twice a second, and loses a life every two seconds.
static void autopilot(const void *state, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input)
{
    (void)state;
    int ticks = ++*(int *)pilot;
    uint8_t held = (ticks % 30 == 0 ? HELD_FIRE : 0) | (ticks % 120 == 0 ? HELD_DOWN : 0);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        if (skills[player] != SKILL_NONE) {
            input->players[player] = (struct player_input){held};
        }
    }
}

static void describe(const void *state, const struct game_view *view, struct scene *scene)
{
    scene_mark_field(scene, TOY_FIELD);
    scene_text(scene, (struct label){.size = 9}, "TOY %d BEST %d", status(state).scores[0],
               view->best_score);
    scene_text(scene, (struct label){.size = 9}, "HISTORY %08x", (uint32_t)hash(state));
    if (view->has_pace) {
        scene_text(scene, (struct label){.size = 9}, "PACE %d.", view->record_pace);
    }
}

static void describe_page(struct scene *scene, struct rect area, float seconds)
{
    scene_text(scene, (struct label){area.x + seconds, area.y, 9}, "TOY PAGE");
}

#define TOY_CODE                                                                                   \
    .state_size = sizeof(struct toy_state), .pilot_size = sizeof(int), .tick = tick, .hash = hash, \
    .autopilot = autopilot, .draw = describe, .draw_help = describe_page
#define TOY_MODE .tagline = "Press fire", .min_players = 1, .rules_version = 1

static const struct game_content track = {1, {{"a track", 7}}};

static const struct game_mode relay_classic = {
    CLASSIC_MODE,
    "CLASSIC",
    TOY_MODE,
    .max_players = 2,
    .company = COMPANY_IN_TURNS,
    .steering = STEER_BY_DIRECTION,
    .code = {TOY_CODE, .start = start_relay, .status = status},
    .content = &track,
    .medals = {{{300, 600, 900}}},
    .twists = {{"UPHILL", "Press harder", 1, 2, {1, 0, DIFFICULTY_HARD}}},
    .twist_count = 1};
static const struct game_mode team_classic = {
    CLASSIC_MODE,
    "CLASSIC",
    TOY_MODE,
    .max_players = 2,
    .company = COMPANY_TOGETHER,
    .steering = STEER_BY_POINTER,
    .firing = FIRE_TAPPED,
    .code = {TOY_CODE, .start = start_team, .status = status}};
static const struct game_mode team_brawl = {
    "brawl",
    "BRAWL",
    TOY_MODE,
    .max_players = MAX_PLAYERS,
    .company = COMPANY_VERSUS,
    .open = true,
    .steering = STEER_BY_TURNING,
    .firing = FIRE_HELD,
    .has_tall_field = true,
    .races_record = true,
    .code = {TOY_CODE, .start = start_brawl, .status = brawl_status, .feat = feat}};

static const struct game_type relay = {
    "relay", "RELAY", 0xffff0000U, {&relay_classic}, .code.draw_poster = describe_page};
static const struct game_type team = {
    "team", "TEAM", 0xffff0000U, {&team_classic, &team_brawl}, .code.draw_poster = describe_page};

const struct game_type *const toy_games[TOY_COUNT] = {&relay, &team};
