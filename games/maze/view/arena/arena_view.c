// Puts the picture together. The sea, the walls, the glimmers and the cards are backdrops.
#include "arena_view.h"

#include "../../rules/arena/contest.h"
#include "../../rules/arena/food_chain.h"
#include "../../rules/arena/wings.h"
#include "../reef.h"
#include "../sea.h"
#include "callouts.h"
#include "creatures.h"
#include "pointers.h"
#include "scores.h"

#include <flipcade/theme.h>
#include <stdio.h>

#define SPINE_TINT 0xff6858c8U

static float glimmer_scale(const struct arena *arena)
{
    return arena->mode == MODE_FOOD_CHAIN ? 1.25F : 1.15F;
}

static struct patch columns_of(const struct maze *maze, int first, int end)
{
    return (struct patch){first, 0, end, maze->rows};
}

// Each side is a backdrop, so that a sweep has only one described again.
static void describe_side(struct scene *scene, const struct stage *stage,
                          const struct arena_state *state, enum side side)
{
    const struct arena *arena = &state->arena;
    const struct stage old = {&state->old_maze, arena->tall};
    int swept = state->swept[side];
    const int facts[] = {arena->pond, arena->wings[side].plan, swept, side_tint(arena, side),
                         state->old_tints[side]};
    if (scene_begin_backdrop(
            scene, state,
            hash_quickly(maze_scene_key(scene) ^ arena->set.fingerprint, facts, sizeof facts))) {
        // The middle column of a pond is on both sides.
        for (int i = arena->mode == MODE_FOOD_CHAIN && side == SIDE_RIGHT; i < sweep_length(arena);
             i++) {
            int column = side == SIDE_LEFT ? sweep_length(arena) - 1 - i : i; // From left to right.
            int x = sweep_column(arena, side, column);
            maze_reef_describe_walls(
                scene, column < swept ? stage : &old, columns_of(&arena->maze, x, x + 1),
                column < swept ? side_tint(arena, side) : state->old_tints[side]);
        }
        scene_end_backdrop(scene);
    }
    if (swept > 0 && swept < sweep_length(arena) && !stage->calm) {
        int x = sweep_column(arena, side, swept - 1);
        maze_reef_light(scene, stage, columns_of(&arena->maze, x, x + 1));
    }
}

static void describe_walls(struct scene *scene, const struct stage *stage,
                           const struct arena_state *state)
{
    const struct maze *maze = stage->maze;
    if (scene_begin_backdrop(scene, state, maze_scene_key(scene) + maze->columns)) {
        maze_reef_describe_shade(scene, stage, 0, stage->tall ? maze->columns : maze->rows);
        if (state->arena.mode != MODE_FOOD_CHAIN) {
            maze_reef_describe_walls(scene, stage,
                                     columns_of(maze, WING_COLUMNS, WING_COLUMNS + SPINE_COLUMNS),
                                     SPINE_TINT);
        }
        scene_end_backdrop(scene);
    }
    describe_side(scene, stage, state, SIDE_LEFT);
    describe_side(scene, stage, state, SIDE_RIGHT);
}

// Those of a new trail appear with its walls.
static void describe_glimmers(struct scene *scene, const struct stage *stage,
                              const struct arena_state *state)
{
    const struct arena *arena = &state->arena;
    int first = sweep_length(arena) - state->swept[SIDE_LEFT];
    int end = arena->maze.columns - sweep_length(arena) + state->swept[SIDE_RIGHT];
    uint64_t columns = ((UINT64_C(1) << end) - 1) & ~((UINT64_C(1) << first) - 1);
    uint64_t glimmers[MAX_ROWS] = {0};
    for (int y = 0; y < arena->maze.rows; y++) {
        glimmers[y] = arena->glimmers[y] & columns;
    }
    maze_reef_describe_glimmers(scene, stage, glimmers, glimmer_scale(arena));
}

static void enter_field(struct scene *scene, const struct arena_layout *layout,
                        const struct stage *stage)
{
    struct point size = stage_size(stage);
    scene_fit_into(scene, layout->field, size.x, size.y);
}

void maze_arena_describe(const void *memory, const struct game_view *view, struct scene *scene)
{
    const struct arena_state *state = memory;
    const struct arena *arena = &state->arena;
    const struct stage stage = {&arena->maze, arena->tall, view->calm, arena->ticks, view->blend};
    struct arena_layout layout = maze_arena_lay_out(scene_canvas(scene), arena, view->cocktail);
    scene_mark_field(scene, layout.field);
    maze_sea_describe(scene);
    if (!view->calm) {
        maze_sea_describe_life(scene, layout.water, stage_seconds(&stage));
    }

    enter_field(scene, &layout, &stage);
    describe_walls(scene, &stage, state);
    describe_glimmers(scene, &stage, state);
    struct point scores[MAX_PLAYERS];
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        scores[seat] = from_canvas(
            scene, rect_centre(layout.seats[seat].width > 0 ? layout.seats[seat] : layout.team));
    }
    maze_pointers_describe_under(scene, &stage, state);
    struct tags tags = {scene, &stage};
    maze_callouts_describe(&tags, state, view, scores);
    maze_creatures_describe(scene, &stage, state);
    maze_pointers_describe_over(scene, &stage, state);
    maze_callouts_describe_banner(scene, &stage, arena, view->cocktail);
    scene_canvas(scene);
    maze_scores_describe(scene, &layout, arena, view, points_in_the_air(state));
}

// Only a backdrop has room for the pieces of a full set of plans.
static void rehearse_walls(struct scene *scene, const struct arena *arena)
{
    const struct plan_set *set = &arena->set;
    if (!scene_begin_backdrop(scene, set, set->fingerprint)) {
        return;
    }
    struct maze maze = arena->maze;
    const struct stage stage = {&maze, arena->tall};
    for (const struct plan *plan = set->plans; plan < set->plans + set->count; plan++) {
        if (arena->mode == MODE_FOOD_CHAIN) {
            maze_build(&maze, plan);
        } else {
            wings_put_walls(&maze, SIDE_LEFT, plan);
            wings_put_walls(&maze, SIDE_RIGHT, plan);
        }
        maze_reef_rehearse_walls(scene, &stage, plan->colour);
    }
    if (arena->mode != MODE_FOOD_CHAIN) {
        maze_reef_rehearse_walls(scene, &stage, SPINE_TINT);
    }
    scene_end_backdrop(scene);
}

void maze_arena_rehearse(const void *memory, const struct game_view *view, struct scene *scene)
{
    bool cocktail = view->cocktail;
    const struct arena_state *state = memory;
    const struct arena *arena = &state->arena;
    struct arena_layout layout = maze_arena_lay_out(scene_canvas(scene), arena, cocktail);
    maze_sea_describe(scene);
    maze_sea_rehearse_life(scene);
    maze_scores_rehearse(scene, arena, cocktail);
    enter_field(scene, &layout, &(struct stage){&arena->maze, arena->tall});
    maze_reef_rehearse(scene, glimmer_scale(arena));
    maze_creatures_rehearse(scene, arena);
    maze_pointers_rehearse(scene, arena);
    rehearse_walls(scene, arena);
    scene_canvas(scene);
}
