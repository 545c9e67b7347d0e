// Whatever swims must stand out 3 to 1 from the water, as WCAG 1.4.11 asks of essential graphics.
// This paints each mode's backdrop, and looks for the brightest water in the middle of any
// corridor.
#include "base/memory.h"
#include "check/luminance.h"
#include "games/maze/view/cast.h"
#include "gfx/render/renderer.h"
#include "gfx/scene/theme.h"
#include "pool.h"
#include "unit.h"

#include <stdlib.h>

static float brightest_water(const struct mode_code *mode, const void *state,
                             const struct stage *stage, int width, int height)
{
    struct renderer *renderer = renderer_create(ASSET_DIR "/art", FONT_PATH, &(struct error){""});
    assert_non_null(renderer);
    struct viewport viewport = viewport_make((struct viewport_options){width, height});
    renderer_set_viewport(renderer, &viewport);
    struct scene *scene = scene_create();
    scene_begin(scene, viewport.canvas_width, viewport.canvas_height);
    scene->folder = &(struct art_folder){"maze", ASSET_DIR "/games/maze/art"};
    mode->draw(state, &(struct game_view){1}, scene);
    scene_end(scene);
    scene->foreground.count = 0;
    uint32_t *pixels = allocate(sizeof *pixels * width * height);
    renderer_draw(renderer, scene,
                  (struct surface){(void *)pixels, width, height, 4 * width, PIXEL_XRGB8888});

    const struct maze *maze = stage->maze;
    float scale = scene->field.width / stage_size(stage).x;
    float brightest = 0;
    for (struct spot tile = {0, 0}; tile.y < maze->rows; tile = maze_tile_after(maze, tile)) {
        if (maze_is_path(maze, tile) && tile.x > 0 && tile.x < maze->columns - 1) {
            struct point at = stage_tile_centre(stage, tile);
            int x = (int)((scene->field.x + at.x * scale) * viewport.scale.x);
            int y = (int)((scene->field.y + at.y * scale) * viewport.scale.y);
            brightest = fmaxf(brightest, luminance(pixels[y * width + x]));
        }
    }
    free(pixels);
    scene_destroy(scene);
    renderer_destroy(renderer);
    return brightest;
}

static void assert_all_stand_out(float water)
{
    assert_true(water > 0);
    for (int i = 0; i < MAX_PLAYERS; i++) {
        // A frightened chaser is dark, and is seen by its white rim.
        const colour others[] = {HUNTER_TINT, THEME_WHITE, SHRIMP_TINT, THEME_GOLD};
        const colour shades[] = {theme_player(i), maze_cast_chasers[i].colour, others[i]};
        for (int shade = 0; shade < COUNT_OF(shades); shade++) {
            assert_between((luminance(shades[shade]) + 0.05F) / (water + 0.05F), 3, 21);
        }
    }
}

TEST(fish_and_chasers_stand_out_from_the_water_in_every_corridor)
{
    static const int sizes[][2] = {{854, 480}, {320, 240}, {360, 640}};
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        int width = sizes[i][0];
        int height = sizes[i][1];
        struct classic_state *classic = &table_start(usual_options(), shipped_mazes())->state;
        memset(classic->match.round.board.dots, 0, sizeof classic->match.round.board.dots);
        assert_all_stand_out(brightest_water(&maze_classic, classic,
                                             &(struct stage){&classic->match.maze}, width, height));

        for (int mode = 1; mode < MAZE_MODES; mode++) {
            struct game_options options = usual_options();
            options.tall = height > width;
            struct pool *pool = pool_start(flipcade_game.modes[mode], options,
                                           shipped_content(flipcade_game.modes[mode]));
            struct arena *arena = &pool->state.arena;
            memset(arena->glimmers, 0, sizeof arena->glimmers);
            assert_all_stand_out(brightest_water(pool->mode, &pool->state,
                                                 &(struct stage){&arena->maze, arena->tall}, width,
                                                 height));
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fish_and_chasers_stand_out_from_the_water_in_every_corridor),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
