// The attract cycle does not flash too fast, and nor does a hard case that the benchmark found.
// `flipcade check-game` judges the games in general.
#include "base/memory.h"
#include "check/flashes.h"
#include "check/trial.h"
#include "driver.h"
#include "gfx/render/renderer.h"
#include "real_games.h"
#include "unit.h"

#include <signal.h>
#include <stdlib.h>

#define WIDTH 213
#define HEIGHT 120
#define CYCLE_SECONDS 130

TEST(the_attract_cycle_does_not_flash)
{
    struct viewport viewport = viewport_make((struct viewport_options){WIDTH, HEIGHT});
    struct renderer *renderer = renderer_create(ASSET_DIR "/art", FONT_PATH, &(struct error){0});
    struct surface surface = {allocate((size_t)4 * WIDTH * HEIGHT), WIDTH, HEIGHT, 4 * WIDTH,
                              .age = 1};
    struct flash_watch *watch = flash_watch_create(WIDTH, HEIGHT);
    struct driver *driver = driver_create(real_games(), real_game_count());
    assert_true(driver_start(driver, "boot"));
    renderer_set_viewport(renderer, &viewport);

    for (int tick = 0; tick < CYCLE_SECONDS * TICKS_PER_SECOND; tick++) {
        driver_run(driver, 1);
        driver_describe(driver, viewport.canvas_width, viewport.canvas_height);
        renderer_draw(renderer, driver->scene, surface);
        assert_between(flash_watch_add(watch, surface), 0, FLASHING_SHARE_ALLOWED);
    }
    driver_destroy(driver);
    flash_watch_destroy(watch);
    free(surface.pixels);
    renderer_destroy(renderer);
}

TEST(a_chase_down_two_corridors_does_not_flash)
{
    const struct game_mode *mode = real_mode("maze", "classic");
    const struct check_setup setup = {real_games()[0], ASSET_DIR "/art", FONT_PATH, .seed = 1};
    const struct trial_plan plan = {HANDS_SKILLED, true,       1,
                                    165,           {240, 320}, .twist = &mode->twists[4]};
    struct trial trial;
    float worst = 0;
    signal(SIGALRM, SIG_IGN); // A slow picture is no hang here.
    trial_init(&trial, &setup, mode);
    assert_true(measure_flashes(&trial, plan, 1, &worst, &(struct error){0}));
    trial_finish(&trial);
    // Far below the limit, this would no longer be the hard case.
    assert_between(worst, 0.2, FLASHING_SHARE_ALLOWED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_attract_cycle_does_not_flash),
        cmocka_unit_test(a_chase_down_two_corridors_does_not_flash),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
