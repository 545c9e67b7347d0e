// The service menu's pages of timing figures and of warnings.
#include "base/warnings.h"
#include "figures.h"
#include "menu.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

static void describe_timing(const void *state, const struct view *view)
{
    const struct machine_report *machine = ((const struct service *)state)->machine;
    struct rect area = service_frame(view, translate("TIMING FIGURES"), translate("FIRE: BACK"));
    struct figures lines = figures_begin(view->scene, area, 10, 1, 0.7F);
    figures_value(&lines, translate("Display"), "%s", machine->display);
    figures_value(&lines, translate("Video mode"), "%d x %d, %.2f Hz", machine->width,
                  machine->height, machine->refresh_hz);
    figures_value(&lines, translate("Timed by"), "%s", machine->timing ? machine->timing : "-");
    figures_value(&lines, translate("Frames a second"), "%.1f", machine->frames_per_second);
    figures_value(&lines, translate("Frames"), "%" PRId64, machine->frames);
    figures_value(&lines, translate("Missed frames"), "%" PRId64, machine->missed_frames);
    figures_value(&lines, translate("Time to draw, usually"), "%.2f ms",
                  machine->work_p50_us / 1000);
    figures_value(&lines, translate("Time to draw, slowest 1 in 100"), "%.2f ms",
                  machine->work_p99_us / 1000);
    figures_value(&lines, translate("From press to picture, average"), "%.1f ms",
                  machine->latency_mean_ms);
    figures_value(&lines, translate("Gaps in the sound"), "%" PRId64, machine->sound_underruns);
}

// The cure that would save the most, if any would save enough to be felt.
static const char *first_cure(const struct machine_report *machine)
{
    enum { QUICK_POLL_MS = 1, FAST_REFRESH_HZ = 120, SHORT_LEAD_MS = 3, SHORT_QUEUE_MS = 12 };
    float poll_ms =
        machine->polling.count > 0 ? (float)machine->polling.of[0].interval / MILLISECOND : 0;
    float frame_ms = 1000 / fmaxf(machine->frames_per_second, 1);
    float refresh_ms = 1000 / fmaxf(machine->refresh_hz, 1);
    // A press waits half an interval for the poll, and half a frame for the next one. Half a
    // refresh more takes it to mid-screen.
    const struct {
        float saving_ms;
        const char *advice;
    } cures[] = {
        {1.5F, TRANSLATABLE("Nothing here needs mending. Set a television to its game mode.")},
        {(poll_ms - QUICK_POLL_MS) / 2,
         TRANSLATABLE("Mend the controller first: get an encoder that is polled every 1 ms.")},
        {refresh_ms - 1000.0F / FAST_REFRESH_HZ,
         TRANSLATABLE("Mend the screen first: use a monitor or a video mode of 120 Hz.")},
        {machine->lead_ms - SHORT_LEAD_MS + (frame_ms - refresh_ms) / 2,
         TRANSLATABLE(
             "Mend the drawing first: turn Late input on, or choose a smaller video mode.")},
        {(machine->sound_queue_ms - SHORT_QUEUE_MS) / 2,
         TRANSLATABLE("Mend the sound first: try another sound device.")},
    };
    int best = 0;
    for (int i = 1; i < COUNT_OF(cures); i++) {
        best = cures[i].saving_ms > cures[best].saving_ms ? i : best;
    }
    return cures[best].advice;
}

static void describe_lag(const void *state, const struct view *view)
{
    enum { ADVICE_HEIGHT = 40 };
    const struct machine_report *machine = ((const struct service *)state)->machine;
    const struct polling *polling = &machine->polling;
    struct rect area = service_frame(view, translate("WHERE THE LAG IS"), translate("FIRE: BACK"));
    area.height -= ADVICE_HEIGHT;
    struct figures lines =
        figures_begin(view->scene, area, max_int(polling->count, 1) + 4, 1, 0.5F);
    for (int i = 0; i < polling->count; i++) {
        char start[28], name[sizeof start + 3];
        text_copy_printable(start, sizeof start, polling->of[i].name);
        snprintf(name, sizeof name, "%s%s", start, strcmp(start, polling->of[i].name) ? "..." : "");
        figures_value(&lines, name, translate("polled every %g ms"),
                      (double)polling->of[i].interval / MILLISECOND);
    }
    if (polling->count == 0) {
        figures_value(&lines, translate("Polling of USB controllers"), "-");
    }
    figures_value(&lines, translate("Wait for the next picture, average"), "%.1f ms",
                  500 / fmaxf(machine->frames_per_second, 1));
    figures_value(&lines, translate("Controls read before the picture"), "%.1f ms",
                  machine->lead_ms);
    figures_value(&lines, translate("Way to the middle of the screen"), "%.1f ms",
                  machine->mid_screen_ms);
    figures_value(&lines, translate("Sound that is queued"),
                  machine->sound_queue_ms > 0 ? "%.0f ms" : "-", machine->sound_queue_ms);
    scene_paragraph(view->scene,
                    (struct label){rect_centre(area).x, lines.line.y + 17, TEXT_SMALL, THEME_GOLD,
                                   .max_width = area.width - 8},
                    "%s", translate(first_cure(machine)));
}

static struct answer tick_warnings(void *state, const struct screen_tick *tick)
{
    struct service *service = state;
    service->page =
        wrap_int(service->page + pressed_onwards(tick->presses), max_int(warnings_count(NULL), 1));
    return menu_tick_report(state, tick);
}

// From the chosen one on, as many as fit. They are in English, like the log.
static void describe_warnings(const void *state, const struct view *view)
{
    const struct service *service = state;
    struct scene *scene = view->scene;
    int count = warnings_count(NULL);
    struct rect area = service_frame(view, translate("WARNINGS"),
                                     count > 1 ? translate("UP, DOWN: SCROLL     FIRE: BACK")
                                               : translate("FIRE: BACK"));
    theme_panel(scene, area, count > 0 ? THEME_ORANGE : THEME_GREEN);
    ui_touch_action(view, area, count > 1 ? ACTION_DOWN : ACTION_FIRE);
    if (count == 0) {
        scene_text(scene,
                   (struct label){scene->width / 2, rect_centre(area).y, TEXT_LARGE, THEME_GREEN,
                                  .max_width = area.width - 16},
                   "ALL IS WELL");
    }
    struct label label = {area.x + 36, area.y + 12, TEXT_SMALL,
                          THEME_WHITE, ALIGN_LEFT,  area.width - 42};
    struct error warning;
    for (int i = service->page; warnings_get(i, &warning); i++) {
        float bottom = label.y + paragraph_height(TEXT_SMALL, label.max_width, warning.text);
        if (bottom > area.y + area.height && i > service->page) {
            break;
        }
        scene_text(scene, (struct label){area.x + 18, label.y, TEXT_SMALL, THEME_ORANGE}, "%d/%d",
                   i + 1, count);
        label.y += scene_paragraph(scene, label, "%s", warning.text) + 6;
    }
}

const struct screen lag_screen = {"lag", menu_tick_report, describe_lag, GROUP_SERVICE};
const struct screen timing_screen = {"timing", menu_tick_report, describe_timing, GROUP_SERVICE};
const struct screen warnings_screen = {"warnings", tick_warnings, describe_warnings, GROUP_SERVICE};
