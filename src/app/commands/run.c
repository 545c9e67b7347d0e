// Sets the cabinet up, runs the loop, writes what was asked for and takes it all down again.
#include "app/app.h"
#include "app/configuration.h"
#include "app/crashes.h"
#include "app/errands.h"
#include "app/named_game.h"
#include "backup/backup.h"
#include "base/log.h"
#include "base/memory.h"
#include "base/warnings.h"
#include "commands.h"
#include "platform/console/console.h"
#include "platform/system/time_of_day.h"
#include "platform/system/unit.h"
#include "platform/system/wakefulness.h"
#include "replay/verify.h"
#include "settings/time_zones.h"
#include "storage/store_thread.h"

#include <errno.h>
#include <libgen.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

// Results are written at the end, which is too late to learn of a mistyped folder.
static bool check_result_path(const char *path, struct error *error)
{
    if (!path || access(path, W_OK) == 0) {
        return true;
    }
    char copy[PATH_MAX];
    snprintf(copy, sizeof copy, "%s", path);
    return (errno == ENOENT && access(dirname(copy), W_OK) == 0) ||
           fail(error, "%s cannot be written: %s", path, strerror(errno));
}

// A demo or a replay saves nothing, so it need not wait for the user's own cabinet to close.
static bool is_onlooker(const struct options *options)
{
    return (options->demo || options->replay) && !options->state_dir_given;
}

static struct backup_setup own_files(const struct app *app)
{
    return (struct backup_setup){&linux_file_system, app->options->state_dir, app->options->config,
                                 &app->configuration.settings, stderr};
}

// A restore that a power cut interrupted may bring its own settings, so it is finished first.
static bool load_settings(struct app *app, struct error *error)
{
    const struct options *options = app->options;
    struct backup_setup setup = own_files(app);
    struct error cause;
    if (!is_onlooker(options) && !backup_finish_restore(&setup, &cause)) {
        warnings_add("restore", "a restore is unfinished: %s", cause.text);
    }
    return configuration_start(&app->configuration, options, error);
}

static bool open_store(struct app *app, struct error *error)
{
    app->store = storage_open(app->options->state_dir, is_onlooker(app->options), error);
    if (app->store && !is_onlooker(app->options)) {
        struct backup_setup setup = own_files(app);
        backup_renew_ways_back(&setup);
        broadcast_open(&app->broadcast, app->options->state_dir);
    }
    return app->store != NULL;
}

static uint32_t choose_seed(const struct options *options)
{
    // Early in a boot the kernel may have no randomness yet, and a game is not worth the wait.
    uint32_t seed = (uint32_t)monotonic_now();
    if (getrandom(&seed, sizeof seed, GRND_NONBLOCK) < 0) {
        seed ^= (uint32_t)getpid();
    }
    return options->has_seed ? options->seed : seed;
}

static void broadcast_event(void *broadcast, const char *line)
{
    broadcast_send(broadcast, line);
}

static bool create_cabinet(struct app *app, struct error *error)
{
    const struct options *options = app->options;
    file_read("/proc/sys/kernel/random/boot_id", 64, &app->boot_id, &(struct error){0});
    if (options->replay && !file_read(options->replay, REPLAY_MAX_SIZE, &app->replay, error)) {
        return false;
    }
    if (options->replay && app->replay.size == 0) {
        return fail(error, "%s: the replay is empty", options->replay);
    }
    struct crash crash = crashes_recall(app->store);
    crashes_watch(app->store, &app->cabinet);
    struct named_game named = {0};
    if (starts_a_game(options) && !find_named_game(options, &named, error)) {
        return false;
    }
    if (options->demo && named.mode && game_load(named.game, GAME_CODE) &&
        !named.mode->code.autopilot) {
        return fail(error, "%s has no autopilot to play a demo", named.game->id);
    }
    struct cabinet_setup setup = {
        .games = installed_games->games,
        .game_count = installed_games->count,
        .pictures = app->resources.pictures,
        .picture_count = app->resources.picture_count,
        .settings = &app->configuration.settings,
        .store = app->store,
        .machine = &app->report,
        .seed = choose_seed(options),
        .boot_id = app->boot_id.data ? strtok(app->boot_id.data, "\n") : "",
        .listener = broadcast_event,
        .listener_context = &app->broadcast,
        .crash = crash,
        .start_challenge = options->challenge_day,
        .start_level = options->level,
        .start_game = named.game,
        .start_mode = named.mode,
        .start_players = options->players,
        .demo = options->demo ? options->skill : SKILL_NONE,
        .replay = app->replay,
    };
    app->cabinet = cabinet_create(&setup, error);
    if (app->cabinet) {
        app->store->wait(app->store);
        crashes_file_note(app->store);
    } else if (options->replay) {
        fail(error, "%s: %s", options->replay, error->text);
    }
    return app->cabinet != NULL;
}

static void apply_sound(void *mixer, const struct tick_sound *sound)
{
    mixer_apply(mixer, sound);
}

static void render_sound(void *mixer, int16_t *samples, int frames)
{
    mixer_render(mixer, samples, frames);
}

static bool open_devices(struct app *app, struct error *error)
{
    loop_apply_settings(app);
    struct display_options display = configured_display(&app->configuration, app->options);
    app->display = display_create(&display, error);
    if (!app->display) {
        return false;
    }

    if (app->headless) {
        input_check_mappings(app->configuration.mappings_path);
    }
    struct audio_source source = {app->resources.mixer, MIXER_RATE, apply_sound, render_sound};
    if (app->options->audio_out) {
        app->audio = audio_create_file(source, app->options->audio_out, error);
        return app->audio != NULL;
    }
    if (app->headless) {
        return true;
    }
    app->audio = audio_create(source, loop_audio_options(app));
    wakefulness_open();

    struct input_options input = configured_input(&app->configuration);
    input.grab = true;
    app->input = input_create(&input, loop_handle_control, app, error);
    if (app->input) {
        console_take();
        app->television = television_create();
    }
    return app->input != NULL;
}

// A card's start-up leaves this file when it has gone back to the version before an update.
static void warn_of_failed_update(void)
{
    if (access("/run/flipcade-update-failed", F_OK) == 0) {
        warnings_add("update", "the update did not start, so version " VERSION " is back");
    }
}

static bool start(struct app *app, struct error *error)
{
    app->frame.scene = scene_create();
    app->frame.rehearsal = scene_create();
    app->report.timing = "";
    app->report.errands = errands_through_helper();
    app->report.version = VERSION;
    time_zone_use("auto");
    wall_clock_read(&app->report.clock);
    warn_of_failed_update();
    app->logs_to_journal = unit_logs_to_journal();
    unit_lock_code();
    // Signals first, so that the threads to come leave them to the loop.
    return loop_catch_signals(app, error) && check_result_path(app->options->record, error) &&
           check_result_path(app->options->screenshot, error) &&
           check_result_path(app->options->stats, error) &&
           display_check_target(app->options->display, &app->headless, error) &&
           load_settings(app, error) && resources_open(&app->resources, app->options, error) &&
           open_store(app, error) && create_cabinet(app, error) && open_devices(app, error);
}

static bool write_recording(const struct app *app, const char *path, struct error *error)
{
    struct bytes replay = cabinet_recording(app->cabinet);
    return replay.size > 0 ? file_write(path, replay.data, replay.size, error)
                           : fail(error, "%s: not written, since no game was played", path);
}

static bool write_screenshot(const struct app *app, const char *path, struct error *error)
{
    return app->frame.viewport.width > 0
               ? renderer_save_png(app->resources.renderer, app->frame.scene, path, error)
               : fail(error, "%s: not written, since nothing was drawn", path);
}

static void write_results(struct app *app)
{
    const struct {
        const char *path;
        bool (*write)(const struct app *app, const char *path, struct error *error);
    } results[] = {
        {app->options->record, write_recording},
        {app->options->screenshot, write_screenshot},
        {app->options->stats, report_write_stats},
    };
    for (int i = 0; i < COUNT_OF(results); i++) {
        struct error error;
        if (results[i].path && !results[i].write(app, results[i].path, &error)) {
            log_error("%s", error.text);
            app->loop.failed = true;
        }
    }
}

static void finish(struct app *app)
{
    crashes_stop_watching();
    television_destroy(app->television);
    if (app->input) {
        input_destroy(app->input);
    }
    if (app->display) {
        display_destroy(app->display);
    }
    console_restore();
    if (app->audio && !audio_destroy(app->audio)) {
        app->loop.failed = true;
    }
    if (app->cabinet) {
        cabinet_destroy(app->cabinet);
    }
    storage_close(app->store);
    broadcast_close(&app->broadcast);
    marquee_finish(app);
    resources_finish(&app->resources);
    scene_destroy(app->frame.scene);
    scene_destroy(app->frame.rehearsal);
    free(app->replay.data);
    free(app->boot_id.data);
    close(app->loop.signal_fd);
}

int command_run(const struct options *options)
{
    struct app *app = allocate(sizeof *app);
    app->options = options;
    app->measured.began = monotonic_now();

    struct error error;
    if (start(app, &error)) {
        loop_run(app);
        write_results(app);
    } else {
        log_error("%s", error.text);
        app->loop.failed = true;
    }
    finish(app);

    bool power_off = app->loop.power_off;
    int status = app->loop.failed ? EXIT_FAILURE : EXIT_SUCCESS;
    free(app);
    return power_off ? unit_power_off() : status;
}
