// The attract cycle does not flash too fast. `flipcade check-game` judges the games themselves.
#include "base/memory.h"
#include "check/flashes.h"
#include "driver.h"
#include "gfx/render/renderer.h"
#include "real_games.h"
#include "unit.h"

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

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(the_attract_cycle_does_not_flash)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
