// The one place that waits: for the display, the controls, a signal, or the next frame's moment.
#include "app.h"
#include "base/log.h"
#include "platform/console/console.h"
#include "platform/system/time_of_day.h"
#include "platform/system/unit.h"
#include "platform/system/wakefulness.h"
#include "settings/time_zones.h"
#include "storage/store_thread.h"
#include "text/text_files.h"

#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <time.h>
#include <unistd.h>

bool loop_catch_signals(struct app *app, struct error *error)
{
    static const int caught[] = {
        SIGHUP, SIGINT, SIGQUIT, SIGTERM, CONSOLE_LEAVE_SIGNAL, CONSOLE_RETURN_SIGNAL};
    sigset_t set;
    sigemptyset(&set);
    for (int i = 0; i < COUNT_OF(caught); i++) {
        sigaddset(&set, caught[i]);
    }
    signal(SIGPIPE, SIG_IGN); // A closed log is no reason to leave the console dead.
    sigprocmask(SIG_BLOCK, &set, NULL);
    app->loop.signal_fd = signalfd(-1, &set, SFD_NONBLOCK | SFD_CLOEXEC);
    return app->loop.signal_fd >= 0 || fail(error, "signalfd: %s", strerror(errno));
}

struct audio_options loop_audio_options(const struct app *app)
{
    const struct settings *settings = &app->configuration.settings;
    return (struct audio_options){settings->sound_device, settings->sound_queue_ms,
                                  cabinet_sound_need(app->cabinet)};
}

void loop_apply_settings(struct app *app)
{
    struct configuration *configuration = &app->configuration;
    const struct settings *settings = &configuration->settings;
    configuration->bindings = *cabinet_bindings(app->cabinet);
    time_zone_use(settings->cabinet_time_zone);
    wall_clock_read(&app->report.clock);

    pacer_configure(&app->frame.pacer,
                    (struct pacer_options){settings->timing_late_input,
                                           {settings->timing_max_fps, settings->timing_min_fps,
                                            settings->timing_cpu_share}});
    if (app->input) {
        struct input_options options = configured_input(configuration);
        options.grab = true;
        input_configure(app->input, &options);
        audio_configure(app->audio, loop_audio_options(app));
    }
    if (app->display) {
        struct display_options options = configured_display(configuration, app->options);
        const char *on_trial = cabinet_mode_on_trial(app->cabinet);
        options.mode = on_trial ? on_trial : options.mode;
        display_configure(app->display, &options);
        frame_handle_display(app);
    }
    configuration_update_warnings(configuration);
    resources_check_text(settings);
    app->loop.settings_changed = false;
}

void loop_handle_control(void *context, const struct control_event *event)
{
    struct app *app = context;
    struct control_event passed = *event;
    if (event->kind == CONTROL_TERMINAL) {
        if (!cabinet_is_locked(app->cabinet)) {
            console_switch_to(event->terminal);
        }
        return;
    }
    if (event->kind == CONTROL_POINT) {
        if (app->frame.viewport.width == 0) {
            return;
        }
        struct point at =
            viewport_to_canvas(&app->frame.viewport, (struct point){event->x, event->y});
        passed.x = at.x;
        passed.y = at.y;
        passed.to_canvas =
            affine_from_corners(viewport_to_canvas(&app->frame.viewport, (struct point){0, 0}),
                                viewport_to_canvas(&app->frame.viewport, (struct point){1, 0}),
                                viewport_to_canvas(&app->frame.viewport, (struct point){0, 1}));
    } else if (event->kind == CONTROL_ACTION && event->action != ACTION_COIN &&
               event->action != ACTION_SERVICE_CREDIT) {
        // Those two may have been held back on purpose.
        latency_note_input(&app->measured.latency, event->time);
        app->loop.ended |= event->pressed && event->action == ACTION_QUIT && !app->options->kiosk &&
                           !cabinet_is_locked(app->cabinet);
    }
    cabinet_control(app->cabinet, &passed);
}

static void reload(struct app *app)
{
    unit_reloading();
    configuration_reload(&app->configuration, app->options);
    loop_apply_settings(app);
    log_info("settings reloaded");
    unit_ready();
}

static void switch_terminal(struct app *app, bool leaving)
{
    if (app->headless) {
        return;
    }
    input_suspend(app->input, leaving);
    if (leaving) {
        display_release(app->display);
        console_allow_leaving();
    } else {
        console_confirm_return();
        display_acquire(app->display);
    }
    frame_handle_display(app);
}

static void handle_signals(struct app *app)
{
    for (struct signalfd_siginfo info;
         read(app->loop.signal_fd, &info, sizeof info) == sizeof info;) {
        int number = (int)info.ssi_signo;
        if (number == CONSOLE_LEAVE_SIGNAL || number == CONSOLE_RETURN_SIGNAL) {
            switch_terminal(app, number == CONSOLE_LEAVE_SIGNAL);
        } else if (number == SIGHUP && app->options->kiosk) {
            reload(app);
        } else {
            app->loop.ended = true;
        }
    }
}

static void notice_suspend(struct app *app, nanos now)
{
    struct timespec boottime;
    clock_gettime(CLOCK_BOOTTIME, &boottime);
    if (suspend_has_passed(&app->loop.suspend_watch, now,
                           boottime.tv_sec * SECOND + boottime.tv_nsec) &&
        app->frame.visible) {
        log_info("woke from a suspend: setting the mode again");
        display_acquire(app->display);
        frame_handle_display(app);
    }
}

// What must wait until no frame is on its way.
static void act_between_frames(struct app *app)
{
    if (app->headless) {
        renderer_finish_work(app->resources.renderer); // Virtual time must not outrun the art.
    }
    nanos began = monotonic_now();
    if (app->loop.settings_changed) {
        loop_apply_settings(app);
    }
    if (!cabinet_is_playing(app->cabinet)) {
        fonts_follow_files();
    }
    if (!cabinet_has_game_on(app->cabinet) && report_take_falling_behind(app)) {
        display_step_down(app->display);
    }
    wakefulness_set(cabinet_is_playing(app->cabinet));
    display_set_power(app->display, !app->frame.screen_off);
    if (app->television) {
        television_follow(app->television, app->configuration.settings.display_cec,
                          app->measured.frames > 0 && !app->frame.screen_off);
    }
    frame_handle_display(app);
    marquee_update(app);
    report_note_busy(app, monotonic_now() - began);
}

static void wait_and_act(struct app *app)
{
    enum { DISPLAY, INPUT, SIGNALS };
    struct pollfd sources[] = {
        [DISPLAY] = {display_fd(app->display), POLLIN},
        [INPUT] = {app->input ? input_fd(app->input) : -1, POLLIN},
        [SIGNALS] = {app->loop.signal_fd, POLLIN},
    };
    // Short enough to feed the watchdog in time.
    nanos wait = min_nanos(max_nanos(frame_deadline(app) - frame_now(app), 0), SECOND / 2);
    ppoll(sources, COUNT_OF(sources), &(struct timespec){.tv_nsec = wait}, NULL);

    nanos woke = monotonic_now();
    if (sources[DISPLAY].revents) {
        frame_handle_display(app);
    }
    if (sources[SIGNALS].revents) {
        handle_signals(app);
    }
    if (sources[INPUT].revents) {
        input_dispatch(app->input);
    }
    if (!app->loop.ended) {
        frame_advance(app);
    }
    report_note_busy(app, monotonic_now() - woke);
}

void loop_run(struct app *app)
{
    prctl(PR_SET_TIMERSLACK, 1UL); // By default the kernel may wake us 50 us late.
    storage_pace_tasks(app->store);
    frame_go_blind(app);
    frame_handle_display(app);
    unit_ready();

    while (!app->loop.ended) {
        nanos now = monotonic_now();
        unit_feed_watchdog(now);
        notice_suspend(app, now);
        if (app->frame.phase == FRAME_DUE) {
            act_between_frames(app);
        }
        wait_and_act(app);
    }
    report_update_sound(app);
    unit_stopping();
}
