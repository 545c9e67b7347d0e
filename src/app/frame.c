// One frame: tick up to the scanout, describe, draw, flip; and what the display says of it.
#include "app.h"
#include "base/log.h"
#include "storage/store_thread.h"

static struct viewport wanted_viewport(const struct app *app)
{
    const struct display_mode *mode = display_mode(app->display);
    const struct settings *settings = &app->configuration.settings;
    // The setting's first choice is "auto".
    int turns =
        settings->display_rotation == 0 ? (int)mode->orientation : settings->display_rotation - 1;
    struct margins margins = {settings->display_margin_left, settings->display_margin_top,
                              settings->display_margin_right, settings->display_margin_bottom};
    if (cabinet_is_upside_down(app->cabinet)) {
        // The margins belong to the monitor, which has not moved.
        turns += 2;
        margins = (struct margins){margins.right, margins.bottom, margins.left, margins.top};
    }
    return viewport_make((struct viewport_options){mode->width, mode->height, turns % 4,
                                                   mode->pixel_aspect, margins});
}

static void follow_viewport(struct app *app)
{
    struct viewport viewport = wanted_viewport(app);
    if (!viewport_equals(&viewport, &app->frame.viewport)) {
        pacer_excuse_frame(&app->frame.pacer); // Everything is painted afresh.
        app->frame.viewport = viewport;
        app->report.tall = viewport.canvas_height > viewport.canvas_width;
        app->frame.rehearsal_due = true;
        app->frame.drawn_screen = NULL;
        renderer_set_viewport(app->resources.renderer, &viewport);
    }
}

static void rehearse(struct app *app)
{
    app->frame.rehearsal_due = false;
    scene_begin(app->frame.rehearsal, app->frame.viewport.canvas_width,
                app->frame.viewport.canvas_height);
    cabinet_rehearse(app->cabinet, app->frame.rehearsal);
    scene_end(app->frame.rehearsal);
    renderer_rehearse(app->resources.renderer, app->frame.rehearsal);
}

static void serve_requests(struct app *app)
{
    unsigned requests = cabinet_take_requests(app->cabinet);
    app->frame.rehearsal_due |= (requests & CABINET_REHEARSE) != 0;
    app->loop.failed |= (requests & CABINET_FAILED) != 0;
    app->loop.power_off |= (requests & CABINET_POWER_OFF) != 0;
    app->loop.last_frame |=
        (requests & (CABINET_FINISHED | CABINET_FAILED | CABINET_POWER_OFF)) != 0;
    if (requests & (CABINET_SETTINGS_CHANGED | CABINET_BINDINGS_CHANGED)) {
        app->loop.settings_changed = true;
    }
}

static void tick(struct app *app)
{
    struct cabinet_output output;
    cabinet_tick(app->cabinet, &output);
    latency_note_tick(&app->measured.latency);
    if (app->audio) {
        audio_submit(app->audio, &output.sound);
    }
    for (int player = 0; player < MAX_PLAYERS; player++) {
        struct rumble rumble = output.rumble[player];
        if (rumble.percent > 0 && app->input) {
            input_rumble(app->input, player, rumble.percent, rumble.milliseconds);
        }
    }
    if (app->input) {
        input_set_lamps(app->input, output.start_lamps, output.refuse_coins);
    }
    app->frame.screen_off = output.screen_off;
    serve_requests(app);
}

static void begin_scene(struct app *app)
{
    follow_viewport(app);
    scene_begin(app->frame.scene, app->frame.viewport.canvas_width,
                app->frame.viewport.canvas_height);
}

static void end_scene(struct app *app)
{
    if (cabinet_shows_overlay(app->cabinet)) {
        overlay_describe(&app->overlay, &app->report, app->measured.damaged_share,
                         app->frame.scene);
    }
    scene_end(app->frame.scene);
}

static void draft(struct app *app)
{
    struct frame_step step;
    if (!cabinet_is_playing(app->cabinet) || !pacer_wants_draft(&app->frame.pacer, &step)) {
        return;
    }
    nanos began = monotonic_now();
    begin_scene(app);
    cabinet_describe_ahead(app->cabinet, step.ticks, step.blend, app->frame.scene);
    end_scene(app);
    app->measured.pixels_written +=
        renderer_draft(app->resources.renderer, app->frame.scene, display_buffer(app->display));
    pacer_drafted(&app->frame.pacer, monotonic_now() - began);
}

static void draw(struct app *app, float blend)
{
    bool has_scene = app->measured.frames > app->measured.frames_before_mode;
    if (!has_scene || app->loop.last_frame || !cabinet_holds_picture(app->cabinet)) {
        begin_scene(app);
        cabinet_describe(app->cabinet, blend, app->frame.scene);
        end_scene(app);
    }
    struct renderer *renderer = app->resources.renderer;
    const char *screen = cabinet_screen_name(app->cabinet);
    if (screen != app->frame.drawn_screen || !cabinet_shows_play(app->cabinet)) {
        renderer_insist_on_art(renderer);
    }
    app->frame.drawn_screen = screen;
    app->measured.pixels_written +=
        renderer_draw(renderer, app->frame.scene, display_buffer(app->display));
    if (renderer_has_waited(renderer)) {
        pacer_excuse_frame(&app->frame.pacer);
    }
}

// A frame is over, at `time` on the display's clock.
static void finish_frame(struct app *app, nanos time)
{
    nanos interval = pacer_interval(&app->frame.pacer);
    app->measured.elapsed +=
        app->frame.clock == 0 ? interval : max_nanos(time - app->frame.clock, 0);
    app->frame.clock = time;
    app->frame.phase = FRAME_DUE;

    nanos duration = app->options->duration;
    app->loop.ended |=
        app->loop.last_frame || (duration > 0 && app->measured.elapsed + interval / 2 > duration);
    storage_release_task(app->store);
    report_update(app);
    report_announce_screen(app);
}

static void begin_frame(struct app *app)
{
    nanos began = monotonic_now();
    struct frame_step step = pacer_begin_frame(&app->frame.pacer, frame_now(app));
    for (int i = 0; i < step.ticks && !app->loop.last_frame; i++) {
        if (!app->frame.visible) {
            cabinet_interrupt(app->cabinet);
        }
        tick(app);
    }
    // On a fast display, a press need not wait for the next tick.
    if (step.ticks == 0 && cabinet_revise_tick(app->cabinet)) {
        latency_note_tick(&app->measured.latency);
    }
    if (app->frame.visible) {
        draw(app, app->loop.last_frame ? 1 : step.blend);
        app->frame.work = monotonic_now() - began;
        app->frame.phase = FRAME_DRAWN;
    } else {
        latency_forget_pending(&app->measured.latency);
        finish_frame(app, app->frame.pacer.scanout);
    }
}

static void present(struct app *app)
{
    nanos began = monotonic_now();
    struct box_list changes = renderer_changes(app->resources.renderer);
    display_present(app->display, changes.boxes, changes.count);
    app->frame.work += monotonic_now() - began;
    app->frame.phase = FRAME_FLIPPING;
    pacer_presented(&app->frame.pacer, app->frame.work, frame_now(app));
    histogram_add(&app->measured.work, app->frame.work);
}

nanos frame_now(const struct app *app)
{
    return app->headless ? app->frame.pacer.clock.last_flip : monotonic_now();
}

nanos frame_deadline(const struct app *app)
{
    switch (app->frame.phase) {
    case FRAME_DUE:
        return pacer_wake_time(&app->frame.pacer);
    case FRAME_DRAWN:
        return pacer_present_time(&app->frame.pacer);
    default:
        return INT64_MAX; // The display keeps the deadline for a flip.
    }
}

// Just after a flip there is the most time to spare.
static void work_ahead(struct app *app)
{
    if (app->frame.rehearsal_due) {
        rehearse(app);
    } else {
        draft(app);
    }
}

void frame_advance(struct app *app)
{
    if (app->frame.has_just_flipped && app->frame.visible) {
        work_ahead(app);
    }
    app->frame.has_just_flipped = false;
    if (app->frame.phase == FRAME_DUE && frame_now(app) >= frame_deadline(app)) {
        begin_frame(app);
    }
    if (app->frame.phase == FRAME_DRAWN && frame_now(app) >= frame_deadline(app)) {
        present(app);
        frame_handle_display(app);
    }
}

void frame_go_blind(struct app *app)
{
    app->frame.visible = false;
    app->frame.phase = FRAME_DUE;
    snprintf(app->report.display, sizeof app->report.display, "%s",
             app->frame.screen_off ? "a screen that is off" : "no display");
    app->announced_screen = NULL;
    pacer_start(&app->frame.pacer, (struct mode_timing){TIMING_TIMER, SECOND / TICKS_PER_SECOND},
                monotonic_now());
}

static void take_mode(struct app *app, nanos time)
{
    const struct display_mode *mode = display_mode(app->display);
    log_info("display: %s %dx%d at %.2f Hz", mode->name, mode->width, mode->height,
             (double)SECOND / (double)mode->period);
    snprintf(app->report.display, sizeof app->report.display, "%s", mode->name);
    app->report.width = mode->width;
    app->report.height = mode->height;
    app->report.video_modes = mode->others;
    app->measured.behind = 0;
    struct viewport viewport = wanted_viewport(app);
    app->report.tall = viewport.canvas_height > viewport.canvas_width;
    app->measured.frames_before_mode = app->measured.frames;
    app->announced_screen = NULL;

    if (app->measured.frames > 0) {
        cabinet_interrupt(app->cabinet); // A modeset blanks a TV for seconds.
    }
    enum timing_source source = app->headless     ? TIMING_VIRTUAL
                                : mode->has_flips ? TIMING_VBLANK
                                                  : TIMING_TIMER;
    pacer_start(&app->frame.pacer,
                (struct mode_timing){source, mode->period, mode->blanking, mode->interlaced},
                app->headless ? time : monotonic_now());
    app->frame.visible = true;
    app->frame.phase = FRAME_DUE;
    latency_forget_pending(&app->measured.latency);
    if (app->audio) {
        audio_retry(app->audio); // HDMI has sound only while it has a picture.
    }
}

static void take_flip(struct app *app, const struct display_event *event)
{
    int64_t missed = app->frame.pacer.missed_frames;
    nanos flip_before = app->frame.pacer.clock.last_flip;
    pacer_flipped(&app->frame.pacer, event->time, event->sequence, frame_now(app));
    nanos flip = app->frame.pacer.clock.last_flip;

    latency_note_flip(&app->measured.latency, flip);
    overlay_note(&app->overlay, (struct frame_sample){app->frame.work, flip - flip_before,
                                                      app->frame.pacer.missed_frames > missed});
    if (app->measured.frames++ == 0) {
        app->measured.first_flip = monotonic_now();
        log_info("first frame shown");
    }
    finish_frame(app, flip);
    app->frame.has_just_flipped = true;
}

void frame_handle_display(struct app *app)
{
    for (struct display_event event; display_next_event(app->display, &event);) {
        switch (event.kind) {
        case DISPLAY_READY:
            take_mode(app, event.time);
            break;
        case DISPLAY_FLIPPED:
            if (app->frame.phase == FRAME_FLIPPING) {
                take_flip(app, &event);
            }
            break;
        case DISPLAY_LOST:
            frame_go_blind(app);
            break;
        case DISPLAY_FAILED:
            app->loop.failed = app->loop.ended = true;
            frame_go_blind(app);
            break;
        }
    }
}
