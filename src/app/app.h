// The running cabinet: the devices, the pacer and the cabinet itself, joined by one loop.
#pragma once

#include "configuration.h"
#include "overlay.h"
#include "platform/audio/audio.h"
#include "platform/system/broadcast.h"
#include "platform/television/television.h"
#include "resources.h"
#include "timing/pacer.h"
#include "timing/statistics.h"

struct measurements {
    int64_t frames;
    struct histogram work;
    struct latency_meter latency;
    nanos began, first_flip; // On the real clock.
    nanos elapsed;           // On the display's clock.
    int64_t pixels_written;
    // The longest that the loop has been busy at a stretch, not counting the start of each mode.
    nanos longest_frame;
    int64_t frames_before_mode;

    // The report is brought up to date twice a second, from the differences to these.
    nanos reported_at;
    int64_t reported_frames, reported_pixels;
    float damaged_share;
    nanos busy;       // Since the last report.
    nanos behind;     // By how much more of the time the frames have lagged the refreshes than not.
    nanos overloaded; // For how long the loop has been busy nearly all the time.
};

// Where the present frame has got to.
struct frame {
    bool visible; // Without a display the cabinet ticks on, unseen.
    enum frame_phase { FRAME_DUE, FRAME_DRAWN, FRAME_FLIPPING } phase;
    struct pacer pacer;
    nanos clock; // The display's, as far as `elapsed` has counted it.
    nanos work;
    struct viewport viewport;
    struct scene *scene, *rehearsal;
    const char *drawn_screen;
    bool has_just_flipped, rehearsal_due, screen_off;
};

// What the loop has to act on, and why it ends.
struct loop {
    int signal_fd;
    struct suspend_watch suspend_watch;
    bool settings_changed, last_frame, ended, failed, power_off;
};

// commands/run.c opens and closes all this.
struct app {
    const struct options *options;
    struct configuration configuration;
    struct resources resources;
    struct bytes replay, boot_id;
    struct store *store;
    struct cabinet *cabinet;

    bool headless;
    struct display *display;
    struct input *input;           // NULL when headless.
    struct audio *audio;           // NULL when headless without --audio-out.
    struct television *television; // NULL when headless.

    struct broadcast broadcast;
    struct {
        struct renderer *renderer; // NULL until a marquee has been lit.
        struct scene *scene;
    } second_screen;

    struct frame frame;
    struct loop loop;
    struct measurements measured;
    struct machine_report report;
    struct overlay overlay;
    const char *announced_screen;
    bool logs_to_journal;
};

// loop.c
bool loop_catch_signals(struct app *app, struct error *error);
void loop_run(struct app *app);
void loop_handle_control(void *context, const struct control_event *event);
void loop_apply_settings(struct app *app);
struct audio_options loop_audio_options(const struct app *app);

// frame.c
nanos frame_now(const struct app *app);
// When frame_advance() next has something to do.
nanos frame_deadline(const struct app *app);
void frame_advance(struct app *app);
void frame_handle_display(struct app *app);
void frame_go_blind(struct app *app);

// marquee.c
void marquee_update(struct app *app);
void marquee_finish(struct app *app);

// report.c
void report_update(struct app *app);
void report_update_sound(struct app *app);
void report_note_busy(struct app *app, nanos duration);
// Whether the frames have fallen behind the display for long enough to want a slower one.
bool report_take_falling_behind(struct app *app);
void report_announce_screen(struct app *app);
bool report_write_stats(const struct app *app, const char *path, struct error *error);
