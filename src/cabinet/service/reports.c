// The service menu's pages of timing figures and of warnings.
#include "base/warnings.h"
#include "figures.h"
#include "menu.h"

#include <inttypes.h>

static void describe_timing(const void *state, const struct view *view)
{
    const struct machine_report *machine = ((const struct service *)state)->machine;
    struct rect area = service_frame(view, translate("TIMING FIGURES"), translate("FIRE: BACK"));
    struct figures lines = figures_begin(view->scene, area, 11, 1, 0.7F);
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
    figures_value(&lines, translate("Controls read before the picture"), "%.1f ms",
                  machine->lead_ms);
    figures_value(&lines, translate("From press to picture, average"), "%.1f ms",
                  machine->latency_mean_ms);
    figures_value(&lines, translate("Gaps in the sound"), "%" PRId64, machine->sound_underruns);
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

const struct screen timing_screen = {"timing", menu_tick_report, describe_timing, GROUP_SERVICE};
const struct screen warnings_screen = {"warnings", tick_warnings, describe_warnings, GROUP_SERVICE};
