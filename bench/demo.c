#include "demo.h"

#include "base/log.h"
#include "base/memory.h"

#include <locale.h>
#include <stdlib.h>
#include <string.h>

struct demo_choice demo_choose(int count, char **arguments)
{
    if (count != 10) {
        log_error("usage: %s GAME MODE PLAYERS WIDTH HEIGHT SEED LEVEL MOST_FRAMES SETTINGS_FILE",
                  arguments[0]);
        exit(EXIT_WRONG_CALL);
    }
    setlocale(LC_CTYPE, "C.UTF-8");
    return (struct demo_choice){
        .game = arguments[1],
        .mode = arguments[2],
        .players = atoi(arguments[3]),
        .viewport =
            viewport_make((struct viewport_options){atoi(arguments[4]), atoi(arguments[5])}),
        .seed = atoi(arguments[6]),
        .level = atoi(arguments[7]),
        .frames = atoi(arguments[8]),
        .settings_path = arguments[9],
    };
}

static void choose_game(struct cabinet_setup *setup, const struct demo_choice *choice)
{
    if (strcmp(choice->game, "attract") == 0) {
        return;
    }
    setup->start_game = shelf_find(installed_games, choice->game);
    setup->start_mode = setup->start_game ? game_find_mode(setup->start_game, choice->mode) : NULL;
    setup->start_players = choice->players;
    setup->start_level = choice->level;
    setup->demo = SKILL_DEMO;
    if (!setup->start_mode) {
        log_error("there is no game %s with a mode %s", choice->game, choice->mode);
        exit(EXIT_WRONG_CALL);
    }
}

struct demo *demo_start(const struct demo_choice *choice)
{
    struct demo *demo = allocate(sizeof *demo);
    struct options options = {.config = choice->settings_path, .assets = ASSET_DIR};
    struct error error;
    demo->report.tall = choice->viewport.canvas_height > choice->viewport.canvas_width;
    configuration_load_unsaved(&demo->configuration, &options);
    if (resources_open(&demo->resources, &options, &error)) {
        struct cabinet_setup setup = {.games = installed_games->games,
                                      .game_count = installed_games->count,
                                      .settings = &demo->configuration.settings,
                                      .machine = &demo->report,
                                      .seed = choice->seed,
                                      .boot_id = ""};
        choose_game(&setup, choice);
        demo->cabinet = cabinet_create(&setup, &error);
    }
    if (!demo->cabinet) {
        log_error("%s", error.text);
        exit(EXIT_FAILURE);
    }
    demo->viewport = choice->viewport;
    demo->scene = scene_create();
    demo->rehearsal = scene_create();
    renderer_set_viewport(demo->resources.renderer, &choice->viewport);
    return demo;
}

void demo_finish(struct demo *demo)
{
    scene_destroy(demo->scene);
    scene_destroy(demo->rehearsal);
    cabinet_destroy(demo->cabinet);
    resources_finish(&demo->resources);
    free(demo);
}

struct surface demo_make_buffer(const struct demo_choice *choice)
{
    int width = choice->viewport.width;
    int height = choice->viewport.height;
    // A display's buffers begin on a cache line too.
    return (struct surface){allocate_lines((size_t)width * height * 4), width, height, width * 4};
}

int64_t demo_play_frame(struct demo *demo, struct surface buffer)
{
    const struct viewport *viewport = &demo->viewport;
    cabinet_tick(demo->cabinet, &(struct cabinet_output){0});
    unsigned requests = cabinet_take_requests(demo->cabinet);
    demo->is_finished = requests & CABINET_FINISHED;
    if (requests & CABINET_REHEARSE) {
        scene_begin(demo->rehearsal, viewport->canvas_width, viewport->canvas_height);
        cabinet_rehearse(demo->cabinet, demo->rehearsal);
        scene_end(demo->rehearsal);
        renderer_rehearse(demo->resources.renderer, demo->rehearsal);
    }
    scene_begin(demo->scene, viewport->canvas_width, viewport->canvas_height);
    cabinet_describe(demo->cabinet, 1, demo->scene);
    scene_end(demo->scene);
    const char *screen = cabinet_screen_name(demo->cabinet);
    demo->may_wait = screen != demo->drawn_screen || !cabinet_shows_play(demo->cabinet);
    demo->drawn_screen = screen;
    if (demo->may_wait) {
        renderer_insist_on_art(demo->resources.renderer);
    }
    return renderer_draw(demo->resources.renderer, demo->scene, buffer);
}
