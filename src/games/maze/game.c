// Glimmer Gulp as the cabinet sees it.
#include "autopilot.h"
#include "view.h"

#include <flipcade/base/hash.h>
#include <flipcade/games/maze.h>
#include <flipcade/gfx/theme.h>

static bool check_content(struct content_file file, struct error *error)
{
    struct maze maze;
    return maze_read(&maze, file, error);
}

static uint64_t hash_maze(uint64_t hash, const struct maze *maze)
{
    const struct spot landmarks[] = {maze->doorstep, maze->start, maze->bonus};
    hash = hash_bytes(hash, maze->cells, sizeof maze->cells);
    return hash_bytes(hash, landmarks, sizeof landmarks);
}

static bool start(void *memory, const struct game_options *options,
                  const struct game_content *content, struct error *error)
{
    struct maze_state *state = memory;
    if (content->count < 1 || content->count > MAX_CONTENT_FILES) {
        return fail(error, "the maze game needs 1 to %d mazes, and has %d", MAX_CONTENT_FILES,
                    content->count);
    }
    state->set.count = content->count;
    state->fingerprint = HASH_START;
    for (int i = 0; i < content->count; i++) {
        struct maze *maze = &state->set.mazes[i];
        struct error cause;
        if (!maze_read(maze, content->files[i], &cause)) {
            return fail(error, "maze %d: %s", i + 1, cause.text);
        }
        maze_walls_plan(&state->walls[i], maze);
        state->fingerprint = hash_maze(state->fingerprint, maze);
    }
    maze_match_begin(&state->match, &state->set, options);
    maze_motion_follow(&state->motion, &state->match, match_maze(&state->match, &state->set));
    return true;
}

static void tick(void *memory, const struct game_input *input, struct game_output *output)
{
    struct maze_state *state = memory;
    maze_match_tick(&state->match, &state->set, input);
    const struct maze *maze = match_maze(&state->match, &state->set);
    maze_motion_follow(&state->motion, &state->match, maze);
    maze_add_cues(&state->match, maze, output);
}

static struct game_status status(const void *memory)
{
    const struct match *match = &((const struct maze_state *)memory)->match;
    struct game_status result = {.players = FIRST_SEATS(match->options.players),
                                 .turn = match->turn,
                                 .over = match->phase == PHASE_FINISHED};
    for (int i = 0; i < MATCH_PLAYERS; i++) {
        result.scores[i] = match->players[i].score;
        result.levels[i] = match->players[i].level;
    }
    return result;
}

static uint64_t hash(const void *memory)
{
    const struct maze_state *state = memory;
    return hash_bytes(state->fingerprint, &state->match, sizeof state->match);
}

static void autopilot(const void *memory, void *pilot, const enum skill skills[MAX_PLAYERS],
                      struct game_input *input)
{
    const struct maze_state *state = memory;
    if (skills[state->match.turn] != SKILL_NONE) {
        *input = maze_pilot_steer(pilot, &state->match, match_maze(&state->match, &state->set));
    }
}

const struct game_mode maze_classic = {
    .id = CLASSIC_MODE,
    .title = "CLASSIC",
    .tagline = "EAT EVERY GLIMMER",
    .min_players = 1,
    .max_players = MATCH_PLAYERS,
    .company = COMPANY_IN_TURNS,
    .steering = STEER_BY_DIRECTION,
    .rules_version = 1,
    .state_size = sizeof(struct maze_state),
    .pilot_size = sizeof(struct maze_pilot),
    .content_folder = "mazes",
    .check_content = check_content,
    .start = start,
    .tick = tick,
    .status = status,
    .hash = hash,
    .autopilot = autopilot,
    .describe = maze_describe,
    .rehearse = maze_rehearse,
    .describe_preview = maze_describe_poster,
    .describe_help = maze_describe_help,
};

const struct game_type maze_game = {
    .id = "maze",
    .title = "GLIMMER GULP",
    .accent = THEME_GOLD,
    .describe_poster = maze_describe_poster,
    .modes = {&maze_classic},
};
