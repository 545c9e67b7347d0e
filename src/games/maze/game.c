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

static void tick(void *memory, const struct game_input *input, struct cues *cues)
{
    struct maze_state *state = memory;
    maze_match_tick(&state->match, &state->set, input);
    const struct maze *maze = match_maze(&state->match, &state->set);
    maze_motion_follow(&state->motion, &state->match, maze);
    maze_add_cues(&state->match, maze, cues);
}

static struct game_status status(const void *memory)
{
    const struct match *match = &((const struct maze_state *)memory)->match;
    struct game_status result = {.turn = match->turn, .over = match->phase == PHASE_FINISHED};
    for (int i = 0; i < MAX_PLAYERS; i++) {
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

static struct game_input autopilot(const void *memory, void *pilot)
{
    const struct maze_state *state = memory;
    return maze_pilot_steer(pilot, &state->match, match_maze(&state->match, &state->set));
}

const struct game_type maze_game = {
    .id = "maze",
    .title = "GLIMMER GULP",
    .tagline = "EAT EVERY GLIMMER",
    .accent = THEME_GOLD,
    .rules_version = 1,
    .takes_turns = true,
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
    .describe_poster = maze_describe_poster,
    .describe_help = maze_describe_help,
};
