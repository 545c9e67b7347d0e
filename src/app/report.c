// What the loop has measured, for the service menu, the overlay, systemd and --stats.
#include "app.h"

#include <flipcade/base/log.h>
#include <flipcade/base/text.h>
#include <flipcade/platform/service.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define REPORT_INTERVAL (SECOND / 2)
#define OVERLOAD_PERCENT 85
#define LONGEST_OVERLOAD (10 * SECOND)

_Static_assert(sizeof((struct audio_report){0}).devices ==
                   sizeof((struct machine_report){0}).sound_devices,
               "the lists of sound devices are copied whole");

static double in_units(nanos duration, nanos unit)
{
    return (double)duration / (double)unit;
}

static double screen_share(const struct app *app, int64_t pixels, int64_t frames)
{
    int64_t whole = frames * app->viewport.width * app->viewport.height;
    return whole > 0 ? (double)pixels / (double)whole : 0;
}

static void update_sound(struct app *app)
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
}

void report_read_wall_clock(struct app *app)
{
    time_t now = time(NULL);
    struct tm local = {0};
    localtime_r(&now, &local);
    app->report.local_time = now + local.tm_gmtoff;
}

void report_note_busy(struct app *app, nanos duration)
{
    struct measurements *measured = &app->measured;
    measured->busy += duration;
    if (app->visible && measured->frames - measured->frames_before_mode > FRAMES_TO_SETTLE) {
        measured->longest_frame = max_nanos(measured->longest_frame, duration);
    }
}

static void notice_overload(struct measurements *measured, nanos interval)
{
    bool is_overloaded = measured->busy > interval * OVERLOAD_PERCENT / 100;
    measured->overloaded = is_overloaded ? measured->overloaded + interval : 0;
    measured->busy = 0;
    if (measured->overloaded > LONGEST_OVERLOAD) {
        service_give_up_priority();
    }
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
    report->timing = timing_source_name(app->pacer.clock.source);
    report->refresh_hz = in_units(SECOND, app->pacer.clock.period);
    report->frames_per_second = (double)frames / in_units(since, SECOND);
    report->frames = measured->frames;
    report->missed_frames = app->pacer.missed_frames;
    report->work_p50_us = in_units(histogram_percentile(&measured->work, 50), MICROSECOND);
    report->work_p99_us = in_units(histogram_percentile(&measured->work, 99), MICROSECOND);
    report->lead_ms = in_units(pacer_lead(&app->pacer), MILLISECOND);
    report->latency_mean_ms = in_units(histogram_mean(&measured->latency.samples), MILLISECOND);
    report->input_problem = app->input ? input_problem(app->input) : NULL;
    update_sound(app);
    report_read_wall_clock(app);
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
    service_status(status);
    // The journal is on disk, and an idle cabinet changes screen all day.
    if (!app->logs_to_journal) {
        log_info("screen: %s", screen);
    }
}

static void write_name(FILE *out, const char *name)
{
    if (name) {
        json_write_string(out, name);
    } else {
        fputs("null", out);
    }
}

static void write_game(FILE *out, const struct app *app)
{
    struct cabinet_summary game = cabinet_summary(app->cabinet);
    fprintf(out, "  \"screen\": \"%s\",\n  \"game\": ", game.screen);
    write_name(out, game.game);
    fputs(",\n  \"mode\": ", out);
    write_name(out, game.mode);
    fputs(",\n  \"scores\": [", out);
    for (int seat = 0; seat < game.seats; seat++) {
        fprintf(out, "%s%d", seat > 0 ? ", " : "", game.scores[seat]);
    }
    fprintf(out, "],\n  \"ticks\": %" PRId64 ",\n", game.ticks);
    fprintf(out, "  \"score\": %d,\n  \"level\": %d,\n", game.scores[0], game.level);
    fprintf(out, "  \"state_hash\": \"%016" PRIx64 "\",\n", game.state_hash);
}

static void write_timing(FILE *out, const struct app *app)
{
    const struct pacer *pacer = &app->pacer;
    const struct measurements *measured = &app->measured;
    const struct histogram *latency = &measured->latency.samples;
    fprintf(out, "  \"timing\": \"%s\",\n", timing_source_name(pacer->clock.source));
    fprintf(out, "  \"refresh_hz\": %.3f,\n", in_units(SECOND, pacer->clock.period));
    fprintf(out, "  \"target_fps\": %.3f,\n", in_units(SECOND, pacer_interval(pacer)));
    fprintf(out, "  \"lead_ms\": %.2f,\n", in_units(pacer_lead(pacer), MILLISECOND));
    fprintf(out, "  \"seconds\": %.4f,\n", in_units(measured->elapsed, SECOND));
    fprintf(out, "  \"frames\": %" PRId64 ",\n", measured->frames);
    fprintf(out, "  \"missed_frames\": %" PRId64 ",\n", pacer->missed_frames);
    fprintf(out, "  \"first_frame_ms\": %.1f,\n",
            in_units(max_nanos(measured->first_flip - measured->began, 0), MILLISECOND));
    fprintf(out, "  \"longest_frame_ms\": %.2f,\n", in_units(measured->longest_frame, MILLISECOND));
    fprintf(out, "  \"damaged_share\": %.5f,\n",
            screen_share(app, measured->pixels_written, measured->frames));
    fprintf(out, "  \"work_us\": {\"mean\": %.1f, \"p50\": %.1f, \"p99\": %.1f},\n",
            in_units(histogram_mean(&measured->work), MICROSECOND),
            in_units(histogram_percentile(&measured->work, 50), MICROSECOND),
            in_units(histogram_percentile(&measured->work, 99), MICROSECOND));
    fprintf(out, "  \"latency_ms\": {\"mean\": %.2f, \"p99\": %.2f, \"samples\": %" PRId64 "},\n",
            in_units(histogram_mean(latency), MILLISECOND),
            in_units(histogram_percentile(latency, 99), MILLISECOND), latency->count);
}

bool report_write_stats(const struct app *app, const char *path, struct error *error)
{
    struct bytes json;
    FILE *out = open_memstream(&json.data, &json.size);
    fputs("{\n", out);
    write_timing(out, app);
    write_game(out, app);
    fputs("  \"display\": ", out);
    json_write_string(out, app->report.display);
    fprintf(out, ",\n  \"width\": %d,\n  \"height\": %d,\n", app->report.width, app->report.height);
    fprintf(out, "  \"sound_underruns\": %" PRId64 "\n}\n", app->report.sound_underruns);
    fclose(out);

    bool written = file_write(path, json.data, json.size, error);
    free(json.data);
    return written;
}
