// No frame allocates: in any mode, played by the autopilot or by people.
#include "allocation_counter.h"
#include "app/command_line.h"
#include "app/configuration.h"
#include "app/resources.h"
#include "base/memory.h"
#include "real_games.h"
#include "storage/store_thread.h"
#include "unit.h"

#include <flipcade/random.h>
#include <ftw.h>
#include <locale.h>
#include <stdlib.h>

#define PEOPLE_SECONDS 60
// Each buffer's first frame is part of starting up.
#define FIRST_FRAMES 2

static struct {
    int frames;
    int64_t after_first, after_latest; // Counts of allocations.
} drawn;

// The linker sends the program's calls here, so that the test sees where each frame ends.
// NOLINTBEGIN(bugprone-reserved-identifier)
__typeof__(renderer_draw) __real_renderer_draw, __wrap_renderer_draw;

int64_t __wrap_renderer_draw(struct renderer *renderer, const struct scene *scene,
                             struct surface surface)
{
    int64_t written = __real_renderer_draw(renderer, scene, surface);
    drawn.after_latest = allocations_so_far();
    if (drawn.frames++ < FIRST_FRAMES) {
        drawn.after_first = drawn.after_latest;
    }
    return written;
}
// NOLINTEND(bugprone-reserved-identifier)

static void check_demo(const struct game_type *game, const struct game_mode *mode)
{
    char players[] = {(char)('0' + mode->max_players), '\0'};
    char *arguments[] = {"flipcade",
                         "--demo",
                         "--seed=2",
                         "--config=/dev/null",
                         "--audio-out=/dev/null",
                         "--game",
                         (char *)game->id,
                         "--mode",
                         (char *)mode->id,
                         "--players",
                         players,
                         "--display=headless:427x240@60",
                         "--seconds=100"};
    struct command_line line;
    assert_true(command_line_parse(&line, COUNT_OF(arguments), arguments, &(struct error){0}));
    snprintf(line.options.state_dir, sizeof line.options.state_dir, "/nonexistent");
    line.options.state_dir_given = false;

    drawn.frames = 0;
    assert_int_equal(line.command(&line.options), 0);
    assert_true(drawn.frames > 10 * TICKS_PER_SECOND && drawn.after_first > 0);
    assert_int_equal(drawn.after_latest, drawn.after_first);
}

TEST(no_frame_of_a_demo_allocates)
{
    for (int i = 0; i < real_game_count(); i++) {
        for (int place = 0; place < game_mode_count(real_games()[i]); place++) {
            check_demo(real_games()[i], real_games()[i]->modes[place]);
        }
    }
}

// A cabinet with its real store, so that the game is recorded and saved as it is played.
struct machine {
    struct configuration configuration;
    struct machine_report report;
    struct resources resources;
    struct scene *scene;
    struct viewport viewport;
    struct surface surface;
};

static void play_frame(struct machine *machine, struct cabinet *cabinet)
{
    cabinet_tick(cabinet, &(struct cabinet_output){0});
    scene_begin(machine->scene, machine->viewport.canvas_width, machine->viewport.canvas_height);
    cabinet_describe(cabinet, 1, machine->scene);
    scene_end(machine->scene);
    renderer_draw(machine->resources.renderer, machine->scene, machine->surface);
}

static void check_people(struct machine *machine, const struct game_type *game,
                         const struct game_mode *mode, const char *folder)
{
    struct error error;
    struct cabinet_setup setup = {installed_games->games,
                                  installed_games->count,
                                  .settings = &machine->configuration.settings,
                                  .store = storage_open(folder, false, &error),
                                  .machine = &machine->report,
                                  .boot_id = "",
                                  .start_game = game,
                                  .start_mode = mode,
                                  .start_players = mode->max_players};
    assert_non_null(setup.store);
    struct cabinet *cabinet = cabinet_create(&setup, &error);
    assert_non_null(cabinet);
    play_frame(machine, cabinet);

    struct random random = random_seeded(1);
    bool held[MAX_PLAYERS][ACTION_FIRE + 1] = {0};
    int64_t before = allocations_so_far();
    for (int frame = 0; frame < PEOPLE_SECONDS * TICKS_PER_SECOND; frame++) {
        int player = random_between(&random, 0, mode->max_players - 1);
        enum action action = random_between(&random, 0, ACTION_FIRE);
        held[player][action] = !held[player][action];
        cabinet_control(cabinet, &(struct control_event){.kind = CONTROL_ACTION,
                                                         .player = player,
                                                         .action = action,
                                                         .pressed = held[player][action]});
        play_frame(machine, cabinet);
    }
    assert_int_equal(allocations_so_far(), before);
    assert_true(cabinet_recording(cabinet).size > 0);
    cabinet_destroy(cabinet);
    storage_close(setup.store);
}

static int remove_file(const char *path, const struct stat *status __attribute__((unused)),
                       int kind __attribute__((unused)), struct FTW *place __attribute__((unused)))
{
    return remove(path);
}

TEST(no_frame_of_a_recorded_game_allocates)
{
    static struct machine machine = {.report.tall = true};
    struct options options = {.config = "/dev/null"};
    configuration_load_unsaved(&machine.configuration, &options);
    assert_true(resources_open(&machine.resources, &options, &(struct error){0}));
    assert_true(language_offer(language_code(language_count() - 1), &(struct error){0}));
    machine.scene = scene_create();
    machine.viewport = viewport_make((struct viewport_options){240, 400});
    machine.surface = (struct surface){allocate(4 * 240 * 400), 240, 400, 4 * 240, .age = 1};
    renderer_set_viewport(machine.resources.renderer, &machine.viewport);

    // A menu's frame may read a game for the first time.
    for (int i = 0; i < installed_games->count; i++) {
        game_load(installed_games->games[i], GAME_WHOLE);
    }
    for (int i = 0; i < installed_games->count; i++) {
        for (int place = 0; place < game_mode_count(installed_games->games[i]); place++) {
            char folder[] = "/tmp/flipcade-state-XXXXXX";
            assert_non_null(mkdtemp(folder));
            check_people(&machine, installed_games->games[i],
                         installed_games->games[i]->modes[place], folder);
            nftw(folder, remove_file, 4, FTW_DEPTH | FTW_PHYS);
        }
    }
    free(machine.surface.pixels);
    scene_destroy(machine.scene);
    resources_finish(&machine.resources);
}

int main(void)
{
    setlocale(LC_CTYPE, "C.UTF-8");
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_frame_of_a_demo_allocates),
        cmocka_unit_test(no_frame_of_a_recorded_game_allocates),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
