// What the loop has measured, for the service menu, the overlay, systemd and --stats.
#include "app.h"
#include "base/log.h"
#include "json.h"
#include "platform/system/time_of_day.h"
#include "platform/system/unit.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define REPORT_INTERVAL (SECOND / 2)
#define OVERLOAD_PERCENT 85
#define LONGEST_OVERLOAD (10 * SECOND)
#define KEEPING_UP_PERCENT 85
#define LONGEST_BEHIND (10 * SECOND)

_Static_assert(sizeof((struct audio_report){0}).devices ==
                   sizeof((struct machine_report){0}).sound_devices,
               "the lists of sound devices are copied whole");

static double in_units(nanos duration, nanos unit)
{
    return (double)duration / (double)unit;
}

static double screen_share(const struct app *app, int64_t pixels, int64_t frames)
{
    int64_t whole = frames * app->frame.viewport.width * app->frame.viewport.height;
    return whole > 0 ? (double)pixels / (double)whole : 0;
}

void report_update_sound(struct app *app)
{
    struct audio_report sound = {.status = "none"};
    if (app->audio) {
        audio_report(app->audio, &sound);
    }
    struct machine_report *report = &app->report;
    snprintf(report->sound_status, sizeof report->sound_status, "%s", sound.status);
    memcpy(report->sound_devices, sound.devices, sizeof report->sound_devices);
    report->sound_device_count = sound.device_count;
    report->sound_underruns = sound.underruns;
    report->sound_queue_ms = sound.queue_ms;
    cabinet_remember_sound_need(app->cabinet, sound.need);
}

void report_note_busy(struct app *app, nanos duration)
{
    struct measurements *measured = &app->measured;
    measured->busy += duration;
    if (app->frame.visible && measured->frames - measured->frames_before_mode > FRAMES_TO_SETTLE) {
        measured->longest_frame = max_nanos(measured->longest_frame, duration);
    }
}

static void notice_overload(struct measurements *measured, nanos interval)
{
    bool is_overloaded = measured->busy > interval * OVERLOAD_PERCENT / 100;
    measured->overloaded = is_overloaded ? measured->overloaded + interval : 0;
    measured->busy = 0;
    if (measured->overloaded > LONGEST_OVERLOAD) {
        unit_give_up_priority();
    }
}

// Only play counts, since a still screen is easy. A frame rate that the operator capped does not.
static void notice_falling_behind(struct app *app, nanos interval)
{
    const struct machine_report *report = &app->report;
    int cap = app->configuration.settings.timing_max_fps;
    if (app->frame.visible && cabinet_shows_play(app->cabinet) &&
        (cap == 0 || cap + 1 > report->refresh_hz)) {
        bool is_behind = report->frames_per_second < report->refresh_hz * KEEPING_UP_PERCENT / 100;
        app->measured.behind = max_nanos(app->measured.behind + (is_behind ? 1 : -1) * interval, 0);
    }
}

bool report_take_falling_behind(struct app *app)
{
    bool has_fallen = app->measured.behind > LONGEST_BEHIND;
    app->measured.behind = has_fallen ? 0 : app->measured.behind;
    return has_fallen;
}

void report_update(struct app *app)
{
    struct measurements *measured = &app->measured;
    nanos since = measured->elapsed - measured->reported_at;
    if (since < REPORT_INTERVAL && measured->reported_at != 0) {
        return;
    }
    notice_overload(measured, since);
    int64_t frames = measured->frames - measured->reported_frames;
    measured->damaged_share =
        screen_share(app, measured->pixels_written - measured->reported_pixels, frames);
    measured->reported_at = measured->elapsed;
    measured->reported_frames = measured->frames;
    measured->reported_pixels = measured->pixels_written;

    struct machine_report *report = &app->report;
    report->timing = timing_source_name(app->frame.pacer.clock.source);
    report->refresh_hz = in_units(SECOND, app->frame.pacer.clock.period);
    report->frames_per_second = (double)frames / in_units(since, SECOND);
    report->frames = measured->frames;
    report->missed_frames = app->frame.pacer.missed_frames;
    report->work_p50_us = in_units(histogram_percentile(&measured->work, 50), MICROSECOND);
    report->work_p99_us = in_units(histogram_percentile(&measured->work, 99), MICROSECOND);
    report->lead_ms = in_units(pacer_lead(&app->frame.pacer), MILLISECOND);
    report->mid_screen_ms = in_units(
        (app->frame.pacer.clock.period - app->frame.pacer.clock.blanking) / 2, MILLISECOND);
    report->latency_mean_ms = in_units(histogram_mean(&measured->latency.samples), MILLISECOND);
    report->input_problem = app->input ? input_problem(app->input) : NULL;
    if (app->input) {
        input_polling(app->input, &report->polling);
    }
    notice_falling_behind(app, since);
    report_update_sound(app);
    wall_clock_read(&report->clock);
}

void report_announce_screen(struct app *app)
{
    const char *screen = cabinet_screen_name(app->cabinet);
    if (screen == app->announced_screen) {
        return;
    }
    app->announced_screen = screen;
    char status[128];
    snprintf(status, sizeof status, "%s on %s", screen, app->report.display);
    unit_status(status);
    // The journal is on disk, and an idle cabinet changes screen all day.
    if (!app->logs_to_journal) {
        log_info("screen: %s", screen);
    }
}

static void add_game(struct json_object *stats, const struct app *app)
{
    struct cabinet_summary game = cabinet_summary(app->cabinet);
    json_add_text(stats, "screen", game.screen);
    json_add_text(stats, "game", game.game);
    json_add_text(stats, "mode", game.mode);
    struct json_object *scores = json_add(stats, "scores", json_object_new_array());
    for (int seat = 0; seat < game.seats; seat++) {
        json_object_array_add(scores, json_object_new_int(game.scores[seat]));
    }
    json_add_number(stats, "ticks", game.ticks);
    json_add_number(stats, "score", game.scores[0]);
    json_add_number(stats, "level", game.level);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, game.state_hash);
    json_add_text(stats, "state_hash", hash);
}

static void add_timing(struct json_object *stats, const struct app *app)
{
    const struct pacer *pacer = &app->frame.pacer;
    const struct measurements *measured = &app->measured;
    json_add_text(stats, "timing", timing_source_name(pacer->clock.source));
    json_add_decimal(stats, "refresh_hz", in_units(SECOND, pacer->clock.period), 3);
    json_add_decimal(stats, "target_fps", in_units(SECOND, pacer_interval(pacer)), 3);
    json_add_decimal(stats, "lead_ms", in_units(pacer_lead(pacer), MILLISECOND), 2);
    json_add_decimal(stats, "mid_screen_ms", app->report.mid_screen_ms, 2);
    json_add_decimal(stats, "sound_queue_ms", app->report.sound_queue_ms, 1);
    json_add_decimal(stats, "seconds", in_units(measured->elapsed, SECOND), 4);
    json_add_number(stats, "frames", measured->frames);
    json_add_number(stats, "missed_frames", pacer->missed_frames);
    json_add_decimal(stats, "first_frame_ms",
                     in_units(max_nanos(measured->first_flip - measured->began, 0), MILLISECOND),
                     1);
    json_add_decimal(stats, "longest_frame_ms", in_units(measured->longest_frame, MILLISECOND), 2);
    json_add_decimal(stats, "damaged_share",
                     screen_share(app, measured->pixels_written, measured->frames), 5);

    struct json_object *work = json_add(stats, "work_us", json_object_new_object());
    json_add_decimal(work, "mean", in_units(histogram_mean(&measured->work), MICROSECOND), 1);
    json_add_decimal(work, "p50", in_units(histogram_percentile(&measured->work, 50), MICROSECOND),
                     1);
    json_add_decimal(work, "p99", in_units(histogram_percentile(&measured->work, 99), MICROSECOND),
                     1);

    const struct histogram *samples = &measured->latency.samples;
    struct json_object *latency = json_add(stats, "latency_ms", json_object_new_object());
    json_add_decimal(latency, "mean", in_units(histogram_mean(samples), MILLISECOND), 2);
    json_add_decimal(latency, "p99", in_units(histogram_percentile(samples, 99), MILLISECOND), 2);
    json_add_number(latency, "samples", samples->count);
}

bool report_write_stats(const struct app *app, const char *path, struct error *error)
{
    struct json_object *stats = json_object_new_object();
    add_timing(stats, app);
    add_game(stats, app);
    json_add_text(stats, "display", app->report.display);
    json_add_number(stats, "width", app->report.width);
    json_add_number(stats, "height", app->report.height);
    json_add_number(stats, "sound_underruns", app->report.sound_underruns);

    struct bytes text;
    FILE *out = open_memstream(&text.data, &text.size);
    json_finish(stats, out);
    fclose(out);
    bool written = file_write(path, text.data, text.size, error);
    free(text.data);
    return written;
}
