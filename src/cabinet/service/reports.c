// The service menu's pages of figures and of warnings.
#include "service.h"

#include <inttypes.h>
#include <stdarg.h>

// Draws the panel, and returns its first line.
static struct rect begin_lines(struct scene *scene, struct rect area, int count)
{
    struct rect line = rect_inset(area, 5);
    line.height = fminf(line.height / count, 18);
    area.height = count * line.height + 10;
    theme_panel(scene, area, THEME_CYAN);
    for (int i = 1; i < count; i += 2) {
        scene_fill(scene, (struct fill){{line.x, line.y + i * line.height, line.width, line.height},
                                        colour_faded(THEME_VIOLET, 0.1F),
                                        .radius = 3});
    }
    return (struct rect){line.x + 4, line.y, line.width - 8, line.height};
}

// Draws a label, and a value on the right, and moves down.
static PRINTF_LIKE(4) void add_line(struct scene *scene, struct rect *line, const char *label,
                                    const char *format, ...)
{
    char value[160];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(value, sizeof value, format, arguments);
    va_end(arguments);

    float y = rect_centre(*line).y;
    scene_text(scene, (struct label){line->x, y, TEXT_SMALL, THEME_WHITE, ALIGN_LEFT}, "%s", label);
    scene_text(scene,
               (struct label){line->x + line->width, y, TEXT_SMALL, THEME_GOLD, ALIGN_RIGHT,
                              line->width * 0.7F},
               "%s", value);
    line->y += line->height;
}

static void describe_books(const void *state, const struct view *view)
{
    const struct service *service = state;
    const struct books *books = &service->archive->books;
    struct scene *scene = view->scene;
    struct rect area = service_frame(view, "BOOKS", "FIRE: BACK");
    struct rect line = begin_lines(scene, area, LEDGER_LINES + 2);

    struct label column = {line.x + line.width, rect_centre(line).y, TEXT_SMALL, THEME_MUTED,
                           ALIGN_RIGHT};
    scene_text(scene, column, "SINCE RESET");
    column.x = line.x + line.width * 0.66F;
    scene_text(scene, column, "LIFETIME");
    column.colour = THEME_CYAN;
    line.y += line.height;
    for (int i = 0; i < LEDGER_LINES; i++) {
        struct ledger_line lifetime = ledger_line(&books->lifetime, i);
        struct ledger_line period = ledger_line(&books->period, i);
        column.y = rect_centre(line).y;
        scene_text(scene, column, "%s", lifetime.value);
        add_line(scene, &line, lifetime.label, "%s", period.value);
    }
    add_line(scene, &line, "Credits waiting", "%d", books->credits);
}

static void describe_timing(const void *state, const struct view *view)
{
    const struct service *service = state;
    const struct machine_report *machine = service->machine;
    struct scene *scene = view->scene;
    struct rect line = begin_lines(scene, service_frame(view, "TIMING FIGURES", "FIRE: BACK"), 11);
    add_line(scene, &line, "Display", "%s", machine->display);
    add_line(scene, &line, "Mode", "%d x %d at %.2f Hz", machine->width, machine->height,
             machine->refresh_hz);
    add_line(scene, &line, "Paced by", "%s", machine->timing ? machine->timing : "nothing");
    add_line(scene, &line, "Frames a second", "%.1f", machine->frames_per_second);
    add_line(scene, &line, "Frames", "%" PRId64, machine->frames);
    add_line(scene, &line, "Missed frames", "%" PRId64, machine->missed_frames);
    add_line(scene, &line, "Work a frame, median", "%.2f ms", machine->work_p50_us / 1000);
    add_line(scene, &line, "Work a frame, 99th percentile", "%.2f ms", machine->work_p99_us / 1000);
    add_line(scene, &line, "Controls read before scanout", "%.1f ms", machine->lead_ms);
    add_line(scene, &line, "Input to scanout, mean", "%.1f ms", machine->latency_mean_ms);
    add_line(scene, &line, "Sound underruns", "%" PRId64, machine->sound_underruns);
}

#define MAX_WARNINGS (2 + MAX_SETTING_WARNINGS + MAX_NOTICES + MAX_REPORTED)

static int add_all(const char **texts, int count, const struct error *more, int more_count)
{
    for (int i = 0; i < more_count; i++) {
        texts[count++] = more[i].text;
    }
    return count;
}

static int gather_warnings(const struct service *service, const char *texts[MAX_WARNINGS])
{
    const struct machine_report *machine = service->machine;
    const struct settings *settings = service->settings;
    int count = 0;
    if (archive_problem(service->archive)) {
        texts[count++] = archive_problem(service->archive);
    }
    if (coin_door_jammed_slot(service->coin_door) != NO_SLOT) {
        texts[count++] = "a coin switch is stuck closed; the input test shows which";
    }
    count = add_all(texts, count, settings->warnings, settings->warning_count);
    count = add_all(texts, count, service->archive->notices, service->archive->notice_count);
    return add_all(texts, count, machine->warnings, machine->warning_count);
}

int warning_count(const struct service *service)
{
    const char *texts[MAX_WARNINGS];
    return gather_warnings(service, texts);
}

static struct answer tick_warnings(void *state, const struct screen_tick *tick)
{
    struct presses presses = tick->presses;
    struct service *service = state;
    int step = pressed_downwards(presses) + pressed(presses, ACTION_SERVICE_CREDIT);
    service->warning = wrap_int(service->warning + step, max_int(warning_count(service), 1));
    return service_tick_report(state, tick);
}

// From the chosen one on, as many as fit.
static void describe_warnings(const void *state, const struct view *view)
{
    const struct service *service = state;
    struct scene *scene = view->scene;
    const char *texts[MAX_WARNINGS];
    int count = gather_warnings(service, texts);
    struct rect area = service_frame(view, "WARNINGS",
                                     count > 1 ? "UP, DOWN: SCROLL     FIRE: BACK" : "FIRE: BACK");
    theme_panel(scene, area, count > 0 ? THEME_ORANGE : THEME_GREEN);
    if (count == 0) {
        scene_text(scene,
                   (struct label){scene->width / 2, rect_centre(area).y, TEXT_LARGE, THEME_GREEN},
                   "ALL IS WELL");
    }
    float y = area.y + 12;
    float width = area.width - 36;
    for (int i = service->warning; i < count; i++) {
        if (y + paragraph_height(TEXT_SMALL, width, texts[i]) > area.y + area.height) {
            break;
        }
        scene_text(scene, (struct label){area.x + 17, y, TEXT_SMALL, THEME_ORANGE}, "%d/%d", i + 1,
                   count);
        struct label label = {area.x + 32, y, TEXT_SMALL, THEME_WHITE, ALIGN_LEFT, width};
        y += scene_paragraph(scene, label, "%s", texts[i]) + 6;
    }
}

const struct screen books_screen = {"books", service_tick_report, describe_books, GROUP_SERVICE};
const struct screen timing_screen = {"timing", service_tick_report, describe_timing, GROUP_SERVICE};
const struct screen warnings_screen = {"warnings", tick_warnings, describe_warnings, GROUP_SERVICE};
