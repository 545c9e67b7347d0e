// Takes a cabinet through every screen by its ordinary controls, and saves a picture of each.
//
//     gallery WIDTHxHEIGHT FOLDER
#include "real_games.h"
#include "tour.h"

#include <flipcade/base/log.h>
#include <flipcade/gfx/renderer.h>
#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

struct driver *driver;
static struct renderer *renderer;
static struct viewport viewport;
static const char *folder;

void require(bool condition, const char *what)
{
    if (!condition) {
        log_error("gallery: %s (on screen: %s)", what, cabinet_screen_name(driver->cabinet));
        exit(EXIT_FAILURE);
    }
}

static void require_readable(const struct scene_layer *layer)
{
    for (const struct scene_item *item = layer->items; item < layer->items + layer->count; item++) {
        require(item->kind != ITEM_TEXT || item->label.size > 8.95F, "text is too small to read");
    }
}

void shoot(const char *name, const char *screen, float seconds)
{
    require(driver_wait_for(driver, screen, 200), screen);
    driver_run(driver, (int)(seconds * TICKS_PER_SECOND));
    driver_describe(driver, viewport.canvas_width, viewport.canvas_height);
    require(driver->scene->dropped == 0, "the scene overflowed");
    require_readable(&driver->scene->foreground);

    char path[PATH_MAX];
    struct error error = {0};
    snprintf(path, sizeof path, "%s/%s.png", folder, name);
    require(renderer_save_png(renderer, driver->scene, path, &error), error.text);
}

int main(int argc, char **argv)
{
    struct span size = span_of(argc == 3 ? argv[1] : "");
    long long width, height;
    if (!span_to_number(span_take(&size, 'x'), 16, 8192, &width) ||
        !span_to_number(size, 16, 8192, &height)) {
        fputs("usage: gallery WIDTHxHEIGHT FOLDER\n", stderr);
        return 2;
    }
    folder = argv[2];
    setlocale(LC_CTYPE, "C.UTF-8");
    struct error error;
    renderer = renderer_create(ASSET_DIR "/art", FONT_PATH, &error);
    if (!renderer) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    viewport = viewport_make((struct viewport_options){(int)width, (int)height});
    renderer_set_viewport(renderer, &viewport);

    driver = driver_create(real_games(), real_game_count());
    driver->machine = (struct machine_report){"none (gallery)",
                                              (int)width,
                                              (int)height,
                                              height > width,
                                              .timing = "virtual",
                                              .refresh_hz = 60,
                                              .frames_per_second = 60,
                                              .sound_status = "no sound card"};
    driver_start(driver, "first boot");
    tour_players();
    tour_teaching();
    tour_service_menu();
    driver_destroy(driver);
    renderer_destroy(renderer);
    return EXIT_SUCCESS;
}
