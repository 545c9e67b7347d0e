// Puts the picture of a classic game together. The sea, the cards, the walls and the glimmers are
// backdrops. A maze comes, shines and goes a row at a time, so that no frame repaints much of it.
#include "view.h"

#include "../reef.h"
#include "../sea.h"
#include "actors.h"
#include "intermission.h"
#include "panels.h"

#include <flipcade/theme.h>
#include <stdio.h>

#define SHINE_ROWS 6
#define SHINE_PERIOD 41 // Ticks, at a row a tick.
#define BANNER_TEXT 12.0F

static struct moment moment_of(const struct classic_state *state, const struct game_view *view)
{
    const struct match *match = &state->match;
    struct moment moment = {
        .state = state,
        .stage = {&match->maze, .calm = view->calm, .ticks = match->ticks, .blend = view->blend},
        .phase_ticks = fmaxf(match->phase_ticks - 1 + view->blend, 0),
        .end_row = CLASSIC_ROWS,
    };
    if (match->phase == PHASE_READY && match->maze_is_new && match->rounds_begun > 1) {
        moment.end_row = min_int(match->phase_ticks, CLASSIC_ROWS);
    } else if (match->phase == PHASE_WIPE) {
        moment.first_row = min_int(match->phase_ticks + 1, CLASSIC_ROWS);
    } else if (match->phase == PHASE_INTERMISSION) {
        moment.end_row = 0;
    }
    return moment;
}

static struct patch rows_of(int first, int end)
{
    return (struct patch){0, first, CLASSIC_COLUMNS, end};
}

static void describe_maze(struct scene *scene, const struct moment *moment)
{
    const struct match *match = &moment->state->match;
    const struct plan *plan = match_plan(match);
    const int facts[] = {(int)(plan - match->set.plans), plan->colour, moment->first_row,
                         moment->end_row};
    if (scene_begin_backdrop(scene, match,
                             hash_quickly(match->set.fingerprint, facts, sizeof facts))) {
        maze_reef_describe_shade(scene, &moment->stage, moment->first_row, moment->end_row);
        maze_reef_describe_walls(scene, &moment->stage, rows_of(moment->first_row, moment->end_row),
                                 plan->colour);
        scene_end_backdrop(scene);
    }

    uint64_t glimmers[MAX_ROWS] = {0};
    for (int row = moment->first_row; row < moment->end_row; row++) {
        glimmers[row] = match->round.board.dots[row];
    }
    maze_reef_describe_glimmers(scene, &moment->stage, glimmers, 1);

    if (match->phase == PHASE_CLEARED && !moment->stage.calm) {
        int end = match->phase_ticks % SHINE_PERIOD;
        maze_reef_light(scene, &moment->stage, rows_of(end - SHINE_ROWS, end));
    }
}

static void describe_banner(struct scene *scene, const struct stage *stage, int rows_below_doorstep,
                            colour accent, const char *text)
{
    struct point at = field_point(seam_of(stage->maze->doorstep));
    at.y += rows_below_doorstep * TILE_SIZE;
    maze_tag(&(struct tags){scene, stage}, at, BANNER_TEXT, accent, text);
}

static void describe_banners(struct scene *scene, const struct moment *moment)
{
    const struct match *match = &moment->state->match;
    bool ready = match->phase == PHASE_READY && moment->end_row == CLASSIC_ROWS;
    if (!ready && match->phase != PHASE_GAME_OVER && match->phase != PHASE_FINISHED) {
        return;
    }
    char heading[64];
    if (match->player_count > 1) {
        snprintf(heading, sizeof heading, translate("PLAYER %d"), match->turn + 1);
    } else {
        snprintf(heading, sizeof heading, translate("LEVEL %d"), match_player(match)->level);
    }
    describe_banner(scene, &moment->stage, -3, theme_player(match->turn), heading);
    describe_banner(scene, &moment->stage, 6, ready ? THEME_GOLD : THEME_RED,
                    ready ? translate("READY!") : translate("GAME OVER"));
}

// The middle of each player's card, in the present units.
static void find_scores(const struct scene *scene, const struct layout *layout, int players,
                        struct point scores[MAX_PLAYERS])
{
    for (int i = 0; i < players; i++) {
        float share = (i + 0.5F) / players;
        struct rect area = layout->scores;
        scores[i] = from_canvas(
            scene, (struct point){area.x + area.width * (layout->wide ? 0.5F : share),
                                  area.y + area.height * (layout->wide ? share : 0.5F)});
    }
}

void maze_describe(const void *state, const struct game_view *view, struct scene *scene)
{
    struct moment moment = moment_of(state, view);
    const struct match *match = &moment.state->match;
    struct layout layout = maze_panels_lay_out(scene_canvas(scene), match->player_count);
    scene_mark_field(scene, layout.field);
    maze_sea_describe(scene);
    for (int side = 0; side < COUNT_OF(layout.waters) && !view->calm; side++) {
        maze_sea_describe_life(scene, layout.waters[side], stage_seconds(&moment.stage));
    }
    maze_panels_describe(scene, &layout, moment.state, view->best_score);

    scene_fit_into(scene, layout.field, FIELD_WIDTH, FIELD_HEIGHT);
    describe_maze(scene, &moment);
    if (match->phase == PHASE_INTERMISSION) {
        maze_intermission_describe(scene, maze_match_intermission_after(match_player(match)->level),
                                   moment.phase_ticks / TICKS_PER_SECOND, !view->unattended);
    } else {
        struct point scores[MAX_PLAYERS];
        find_scores(scene, &layout, match->player_count, scores);
        maze_effects_describe_points(&(struct tags){scene, &moment.stage}, &moment.state->effects,
                                     scores);
        maze_actors_describe(scene, &moment);
        describe_banners(scene, &moment);
    }
    scene_canvas(scene);
}

void maze_rehearse(const void *state, const struct game_view *view, struct scene *scene)
{
    (void)view;
    const struct match *match = &((const struct classic_state *)state)->match;
    struct layout layout = maze_panels_lay_out(scene_canvas(scene), match->player_count);
    maze_sea_describe(scene);
    maze_sea_rehearse_life(scene);
    maze_panels_rehearse(scene, &layout, match->player_count);

    scene_fit_into(scene, layout.field, FIELD_WIDTH, FIELD_HEIGHT);
    maze_reef_rehearse(scene, 1);
    maze_actors_rehearse(scene, match->player_count);
    maze_intermission_rehearse(scene);

    // Only a backdrop has room for the pieces of a full set of mazes.
    if (scene_begin_backdrop(scene, &match->set, match->set.fingerprint)) {
        for (const struct plan *plan = match->set.plans; plan < match->set.plans + match->set.count;
             plan++) {
            struct maze maze;
            maze_build(&maze, plan);
            maze_reef_rehearse_walls(scene, &(struct stage){&maze}, plan->colour);
        }
        scene_end_backdrop(scene);
    }
    scene_canvas(scene);
}
