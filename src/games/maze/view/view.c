// Puts the picture together. Walls, dots and panels are backdrop. A maze comes, flashes and goes a
// row at a time, so that no frame repaints much of it.
#include "view.h"

#include "actors.h"
#include "cast.h"
#include "intermission.h"
#include "panels.h"
#include "walls.h"

#include <flipcade/base/hash.h>
#include <flipcade/gfx/theme.h>
#include <math.h>
#include <string.h>

// Ten minutes: a whole number of every animation's cycle, and short enough for a float.
#define ANIMATION_TICKS 36000

#define SHINE_ROWS 6
#define SHINE_PERIOD 41 // Ticks, at a row a tick.
#define NO_SHINE (-1)
#define SHINE_TINT 0xffa8f6ffU

// Each band of dots is a backdrop, so that eating one has few others described again.
#define DOT_BAND_ROWS 8

#define BANNER_TEXT 12.0F
#define BANNER_HEIGHT 15.0F

static struct moment moment_of(const struct classic_state *state, const struct game_view *view)
{
    const struct match *match = &state->match;
    struct moment moment = {
        .state = state,
        .maze = &match->maze,
        .blend = view->blend,
        .seconds = (match->ticks % ANIMATION_TICKS - 1.0F + view->blend) / TICKS_PER_SECOND,
        .phase_ticks = fmaxf(match->phase_ticks - 1 + view->blend, 0),
        .calm = view->calm,
        .end_row = CLASSIC_ROWS,
    };
    if (match->phase == PHASE_READY && match->maze_is_new && match->rounds_begun > 1) {
        moment.end_row = min_int(match->phase_ticks, CLASSIC_ROWS);
    } else if (match->phase == PHASE_WIPE) {
        moment.first_row = match->phase_ticks + 1;
    } else if (match->phase == PHASE_INTERMISSION) {
        moment.end_row = 0;
    }
    return moment;
}

static void describe_dots(struct scene *scene, const struct moment *moment, int row)
{
    for (int x = 0; x < CLASSIC_COLUMNS; x++) {
        struct spot tile = {x, row};
        if (board_has_dot(&moment->state->match.round.board, tile) &&
            !(maze_cell(moment->maze, tile) & CELL_ENERGIZER)) {
            struct point at = field_point(centre_of(tile));
            maze_cast_dot(scene, (struct place){at.x, at.y, 1});
        }
    }
}

static void describe_door(struct scene *scene, const struct maze *maze)
{
    struct point at = field_point(seam_of(maze_beside(maze, maze->doorstep, DOWN)));
    for (int bar = -2; bar <= 2; bar++) {
        scene_fill(scene, (struct fill){{at.x + bar * 4.2F - 1.4F, at.y - 0.7F, 2.8F, 1.4F},
                                        THEME_WHITE,
                                        THEME_PINK,
                                        0.7F});
    }
}

// `facts` is all that the backdrop depends on, besides the mazes.
static bool begin_backdrop(struct scene *scene, const struct moment *moment, const void *facts,
                           size_t size)
{
    return scene_begin_backdrop(scene, moment->state,
                                hash_bytes(moment->state->match.set.fingerprint, facts, size));
}

static void describe_walls(struct scene *scene, const struct moment *moment)
{
    const struct match *match = &moment->state->match;
    const struct maze *maze = moment->maze;
    int index = (int)(match_plan(match) - match->set.plans);
    bool shines = match->phase == PHASE_CLEARED && !moment->calm;
    int shine_end = shines ? match->phase_ticks % SHINE_PERIOD : NO_SHINE;
    const int facts[] = {index, moment->first_row, moment->end_row, shine_end};
    if (!begin_backdrop(scene, moment, facts, sizeof facts)) {
        return;
    }
    struct wall_plan walls;
    maze_walls_plan(&walls, match_plan(match));
    for (int row = moment->first_row; row < moment->end_row; row++) {
        bool shining = row < shine_end && row >= shine_end - SHINE_ROWS;
        maze_walls_describe_row(scene, &walls, row,
                                shining ? SHINE_TINT : match_plan(match)->colour);
        if (row == maze->doorstep.y + 1) {
            describe_door(scene, maze);
        }
    }
    scene_end_backdrop(scene);
}

static void describe_dot_band(struct scene *scene, const struct moment *moment, int top)
{
    const struct match *match = &moment->state->match;
    struct {
        int32_t level;
        uint32_t dots[DOT_BAND_ROWS];
    } facts = {match_player(match)->level};
    for (int i = 0; i < DOT_BAND_ROWS; i++) {
        facts.dots[i] = moment_shows_row(moment, top + i) ? match->round.board.dots[top + i] : 0;
    }
    if (!begin_backdrop(scene, moment, &facts, sizeof facts)) {
        return;
    }
    for (int i = 0; i < DOT_BAND_ROWS; i++) {
        if (facts.dots[i] != 0) {
            describe_dots(scene, moment, top + i);
        }
    }
    scene_end_backdrop(scene);
}

static int curtain_opening(const struct match *match)
{
    int from_end = min_int(match->phase_ticks, INTERMISSION_TICKS - match->phase_ticks);
    return match->phase == PHASE_INTERMISSION ? min_int(from_end, CURTAIN_TICKS) : 0;
}

// Leaves the scene in the units of the field.
static void describe_backdrops(struct scene *scene, const struct moment *moment,
                               const struct layout *layout, int best_score)
{
    const struct match *match = &moment->state->match;
    struct scoreboard scoreboard = maze_scoreboard_of(match, moment->maze, best_score);
    if (begin_backdrop(scene, moment, &scoreboard, sizeof scoreboard)) {
        maze_panels_describe(scene, layout, &scoreboard, match_plan(match), moment->maze->dots);
        scene_end_backdrop(scene);
    }

    scene_fit_into(scene, layout->field, FIELD_WIDTH, FIELD_HEIGHT);
    describe_walls(scene, moment);
    for (int top = 0; top < CLASSIC_ROWS; top += DOT_BAND_ROWS) {
        describe_dot_band(scene, moment, top);
    }

    const int stage[] = {maze_match_intermission_after(match_player(match)->level),
                         curtain_opening(match)};
    if (stage[1] > 0 && begin_backdrop(scene, moment, stage, sizeof stage)) {
        maze_intermission_describe_stage(scene, stage[0], stage[1]);
        scene_end_backdrop(scene);
    }
}

// On a plate, since an operator's maze may have anything beneath.
static void describe_banner(struct scene *scene, const struct maze *maze, int rows_below_doorstep,
                            colour accent, const char *text)
{
    float width = 10 + 8.0F * max_int((int)strlen(text), 6);
    struct point at = field_point(seam_of(maze->doorstep));
    float x = clamp_float(at.x, width / 2, FIELD_WIDTH - width / 2);
    float y = clamp_float(at.y + rows_below_doorstep * TILE_SIZE, BANNER_HEIGHT,
                          FIELD_HEIGHT - BANNER_HEIGHT);
    theme_panel(scene, (struct rect){x - width / 2, y - BANNER_HEIGHT / 2, width, BANNER_HEIGHT},
                accent);
    scene_text(scene, (struct label){x, y, BANNER_TEXT, accent}, "%s", text);
}

static void describe_banners(struct scene *scene, const struct moment *moment)
{
    const struct match *match = &moment->state->match;
    bool ready = match->phase == PHASE_READY && moment->end_row == CLASSIC_ROWS;
    if (!ready && match->phase != PHASE_GAME_OVER && match->phase != PHASE_FINISHED) {
        return;
    }
    if (match->player_count > 1) {
        describe_banner(scene, moment->maze, -3, theme_player(match->turn),
                        match->turn == 0 ? "PLAYER 1" : "PLAYER 2");
    }
    describe_banner(scene, moment->maze, 6, ready ? THEME_GOLD : THEME_RED,
                    ready ? "READY!" : "GAME OVER");
}

void maze_describe(const void *state, const struct game_view *view, struct scene *scene)
{
    struct moment moment = moment_of(state, view);
    const struct match *match = &moment.state->match;
    struct layout layout = maze_panels_lay_out(scene_canvas(scene));
    scene_mark_field(scene, layout.field);
    describe_backdrops(scene, &moment, &layout, view->best_score);

    if (curtain_opening(match) == CURTAIN_TICKS) {
        maze_intermission_describe(scene, maze_match_intermission_after(match_player(match)->level),
                                   moment.phase_ticks / TICKS_PER_SECOND);
    } else {
        maze_actors_describe(scene, &moment);
        describe_banners(scene, &moment);
    }
    scene_canvas(scene);
}

void maze_rehearse(const void *state, struct scene *scene)
{
    const struct classic_state *game = state;
    const struct plan_set *set = &game->match.set;
    struct layout layout = maze_panels_lay_out(scene_canvas(scene));
    maze_panels_rehearse(scene, &layout, &game->match);

    scene_fit_into(scene, layout.field, FIELD_WIDTH, FIELD_HEIGHT);
    maze_cast_dot(scene, (struct place){.scale = 1});
    describe_banner(scene, &game->match.maze, 0, THEME_GOLD, "READY!");
    maze_actors_rehearse(scene);
    maze_intermission_rehearse(scene);

    // Only the backdrop has room for the pieces of a full set of mazes.
    if (scene_begin_backdrop(scene, set, set->fingerprint)) {
        for (int i = 0; i < set->count; i++) {
            struct wall_plan walls;
            maze_walls_plan(&walls, &set->plans[i]);
            maze_walls_rehearse(scene, &walls, set->plans[i].colour);
            maze_walls_rehearse(scene, &walls, SHINE_TINT);
        }
        scene_end_backdrop(scene);
    }
    scene_canvas(scene);
}
