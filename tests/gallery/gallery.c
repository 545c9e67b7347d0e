// Takes a cabinet through every screen by its ordinary controls. Fails if any text, in any
// language, is cut, overlaps or cannot be read. Given a folder, it saves a picture of each screen.
//
//     gallery WIDTHxHEIGHT [FOLDER [LANGUAGE]]
#include "base/log.h"
#include "gfx/render/renderer.h"
#include "legibility.h"
#include "real_games.h"
#include "tour.h"

#include <limits.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

struct driver *driver;
static struct renderer *renderer;
static struct viewport viewport;
static const char *folder, *language_shown;
static int faults;

void require(bool condition, const char *what)
{
    if (!condition) {
        log_error("gallery: %s (on screen: %s)", what, cabinet_screen_name(driver->cabinet));
        exit(EXIT_FAILURE);
    }
}

static int describe_and_check(const char *name)
{
    char where[128];
    snprintf(where, sizeof where, "%s in %s", name, language_code(language_current()));
    // The game in the choice's window is a picture of play, and is not there to be read.
    bool has_demo = driver->cabinet->choice.has_demo;
    driver->cabinet->choice.has_demo = false;
    driver_describe(driver, viewport.canvas_width, viewport.canvas_height);
    driver->cabinet->choice.has_demo = has_demo;
    require(driver->scene->dropped == 0, "the scene overflowed");
    if (!strstr(name, "playing") && !strstr(name, "demo") && !strstr(name, "best-game") &&
        !strstr(name, "highlight")) {
        return legibility_report(driver->scene, where);
    }
    // In a moving game, things fly over text for a moment. The accessibility test judges how long.
    const struct text_faults *found = legibility_check(driver->scene);
    int lasting = 0;
    for (const struct text_fault *fault = found->list; fault < found->list + found->count;
         fault++) {
        if (fault->kind < TEXT_OFF_SCREEN) {
            log_error("%s: %s", where, fault->description);
            lasting++;
        }
    }
    return lasting;
}

static void save(const char *name)
{
    char path[PATH_MAX];
    struct error error = {0};
    snprintf(path, sizeof path, "%s/%s.png", folder ? folder : "", name);
    require(!folder || renderer_save_png(renderer, driver->scene, path, &error), error.text);
}

void shoot(const char *name, const char *screen, float seconds)
{
    require(driver_wait_for(driver, screen, 200), screen);
    driver_run(driver, (int)(seconds * TICKS_PER_SECOND));
    struct error error = {0};
    for (int language = 0; language < language_count(); language++) {
        require(language_offer(language_code(language), &error), error.text);
        faults += describe_and_check(name);
    }
    require(language_offer(driver->settings.cabinet_language, &error), error.text);
    faults += language_offered_count() > 1 ? describe_and_check(name) : 0;
    require(!language_shown || language_offer(language_shown, &error), error.text);
    driver_describe(driver, viewport.canvas_width, viewport.canvas_height);
    save(name);
}

void shoot_marquees(void)
{
    static const struct viewport_options shapes[] = {{1280, 256}, {640, 480}, {240, 640}};
    for (int i = 0; i < COUNT_OF(shapes); i++) {
        struct viewport marquee = viewport_make(shapes[i]);
        char name[32];
        snprintf(name, sizeof name, "marquee-%dx%d", marquee.width, marquee.height);
        renderer_set_viewport(renderer, &marquee);
        scene_begin(driver->scene, marquee.canvas_width, marquee.canvas_height);
        cabinet_describe_marquee(driver->cabinet, driver->scene);
        scene_end(driver->scene);
        faults += legibility_report(driver->scene, name);
        save(name);
    }
    renderer_set_viewport(renderer, &viewport);
}

int main(int argc, char **argv)
{
    struct span size = span_of(argc >= 2 && argc <= 4 ? argv[1] : "");
    long long width, height;
    if (!span_to_number(span_take(&size, 'x'), 16, 8192, &width) ||
        !span_to_number(size, 16, 8192, &height)) {
        fputs("usage: gallery WIDTHxHEIGHT [FOLDER [LANGUAGE]]\n", stderr);
        return 2;
    }
    folder = argv[2];
    language_shown = folder ? argv[3] : NULL;
    setlocale(LC_CTYPE, "C.UTF-8");
    legibility_load_languages();
    struct error error;
    renderer = renderer_create(ASSET_DIR "/art", FONT_PATH, &error);
    if (!renderer) {
        log_error("%s", error.text);
        return EXIT_FAILURE;
    }
    viewport = viewport_make((struct viewport_options){(int)width, (int)height});
    renderer_set_viewport(renderer, &viewport);

    driver = driver_create(real_games(), real_game_count());
    driver->machine = (struct machine_report){
        "none (gallery)",
        (int)width,
        (int)height,
        height > width,
        .timing = "virtual",
        .refresh_hz = 60,
        .frames_per_second = 60,
        .lead_ms = 2.1F,
        .mid_screen_ms = 8,
        .polling = {{{"Generic USB Joystick with a long name", 8 * MILLISECOND},
                     {"Key encoder", MILLISECOND}},
                    2},
        .video_modes = {{{1920, 1080, 120}, {1920, 1080, 60}, {1280, 720, 60}}, 3},
        .sound_queue_ms = 10,
        .sound_status = "no sound card"};
    driver_set(driver, "cabinet.name=The Crown");
    driver_start(driver, "first boot");
    tour_players();
    tour_teaching();
    tour_service_menu();
    driver_destroy(driver);
    renderer_destroy(renderer);
    legibility_finish();
    return faults == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
