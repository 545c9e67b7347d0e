// The checks of what a game shows.
#include "base/memory.h"
#include "cabinet/screens/ui.h"
#include "flashes.h"
#include "game/game_calls.h"
#include "gfx/render/renderer.h"
#include "text_faults.h"
#include "trial.h"

#include <stdlib.h>
#include <time.h>

#define LEVELS 12
#define LEVEL_SECONDS 4
#define PAGE_SECONDS 10
#define TIMED_FRAMES 600
#define TIMED_REPAINTS 31
// A frame may cost as much as this many repaints of the whole screen.
#define REPAINTS_ALLOWED 3

struct monitor {
    struct renderer *renderer;
    struct surface surface;
    struct point canvas;
};

static bool monitor_open(struct monitor *monitor, const struct check_setup *setup, int width,
                         int height, struct error *error)
{
    struct viewport viewport = viewport_make((struct viewport_options){width, height});
    *monitor = (struct monitor){
        renderer_create(setup->art_folder, setup->font_path, error),
        {allocate_lines((size_t)4 * width * height), width, height, 4 * width, .age = 1},
        {viewport.canvas_width, viewport.canvas_height}};
    if (monitor->renderer) {
        renderer_set_viewport(monitor->renderer, &viewport);
    }
    return monitor->renderer != NULL;
}

static void monitor_close(struct monitor *monitor)
{
    renderer_destroy(monitor->renderer);
    free(monitor->surface.pixels);
}

bool measure_flashes(struct trial *trial, struct trial_plan plan, float limit, float *worst,
                     struct error *error)
{
    struct monitor monitor;
    bool is_good =
        monitor_open(&monitor, trial->setup, (int)plan.canvas.x, (int)plan.canvas.y, error);
    struct flash_watch *watch = flash_watch_create(monitor.surface.width, monitor.surface.height);
    plan.canvas = monitor.canvas;
    is_good = is_good && trial_start(trial, plan, error);
    *worst = 0;
    while (is_good && *worst <= limit && trial_step(trial)) {
        trial_draw(trial);
        renderer_draw(monitor.renderer, trial->scene, monitor.surface);
        *worst = fmaxf(*worst, flash_watch_add(watch, monitor.surface));
    }
    flash_watch_destroy(watch);
    monitor_close(&monitor);
    return is_good;
}

static bool watch_for_flashes(struct trial *trial, struct trial_plan plan, struct error *error)
{
    float share = 0;
    return (measure_flashes(trial, plan, FLASHING_SHARE_ALLOWED, &share, error) &&
            (share <= FLASHING_SHARE_ALLOWED ||
             fail(error, "%.0f%% of a ninth of the screen flashes more than three times a second",
                  100 * share))) ||
           trial_blame(trial, error);
}

bool check_flashes(struct trial *trial, struct error *error)
{
    int seconds = trial->setup->seconds;
    const struct trial_plan plans[] = {
        {HANDS_SKILLED, true, 1, seconds, {213, 120}},
        {HANDS_RANDOM, true, 1, seconds / 3, {213, 120}},
        {HANDS_CROWDING, true, 1, seconds / 3, {160, 120}},
        {HANDS_SKILLED, false, 10, seconds / 3, {120, 213}},
        {HANDS_SKILLED, false, 15, seconds / 4, {160, 120}},
        // The busiest play, in enough pixels to show the stripes of small things that move.
        {HANDS_SKILLED, true, 19, seconds / 4, {320, 240}},
    };
    bool is_good = true;
    for (int i = 0; i < COUNT_OF(plans) && is_good; i++) {
        is_good = watch_for_flashes(trial, plans[i], error);
    }
    return is_good;
}

static void next_language(void)
{
    language_offer(language_code((language_current() + 1) % language_count()), &(struct error){0});
}

// Judges the scene, and keeps its faults in `before` for the next look.
static bool look_at_text(const struct scene *scene, struct text_faults *before, struct error *error)
{
    if (scene->dropped > 0) {
        return fail(error, "%d things found no room in the scene", scene->dropped);
    }
    const struct text_faults *faults = text_faults_find(scene);
    for (const struct text_fault *fault = faults->list; fault < faults->list + faults->count;
         fault++) {
        if (text_fault_is_lasting(fault, before)) {
            return fail(error, "%s, in the language %s", fault->description,
                        language_code(language_current()));
        }
    }
    *before = *faults;
    return true;
}

static bool run_for(struct trial *trial, int ticks)
{
    int played = 0;
    while (played < ticks && trial_step(trial)) {
        played++;
    }
    return played > 0;
}

// Looks at two moments a second apart, every so often, and in each language by turns.
static bool read_text(struct trial *trial, struct trial_plan plan, struct error *error)
{
    struct text_faults before;
    bool is_good = trial_start(trial, plan, error);
    for (int look = 0; is_good && run_for(trial, look % 2 == 0 ? 20 + 5 * look : TICKS_PER_SECOND);
         look++) {
        if (look % 2 == 0) {
            next_language();
            before.count = 0;
        }
        trial_draw(trial);
        is_good = look_at_text(trial->scene, &before, error);
    }
    return is_good || trial_blame(trial, error);
}

bool check_text(struct trial *trial, struct error *error)
{
    const struct point canvases[] = {WIDE_CANVAS, TALL_CANVAS, SQUAT_CANVAS, {240, 320}};
    int seconds = trial->setup->seconds;
    bool is_good = true;
    for (int i = 0; i < COUNT_OF(canvases) && is_good; i++) {
        const struct trial_plan plans[] = {
            {HANDS_SKILLED, true, 1, seconds, canvases[i]},
            {HANDS_SKILLED, false, 1, seconds / 4, canvases[i]},
            {HANDS_SKILLED, true, 1, seconds / 4, canvases[i], true},
            {HANDS_RANDOM, false, 1, seconds / 4, canvases[i]},
        };
        for (int plan = 0; plan < COUNT_OF(plans) && is_good; plan++) {
            is_good = read_text(trial, plans[plan], error);
        }
    }
    // Each level may have a sky of its own.
    for (int level = 2; level <= LEVELS && is_good; level++) {
        is_good = read_text(
            trial, (struct trial_plan){HANDS_SKILLED, true, level, LEVEL_SECONDS, SQUAT_CANVAS},
            error);
    }
    return is_good;
}

// The help has the body of a page. The others have about what the choice screen gives them.
static void draw_page(struct trial *trial, page_drawer *page, struct point canvas, float seconds)
{
    struct scene *scene = trial->scene;
    trial_note_progress();
    scene_begin(scene, canvas.x, canvas.y);
    scene_fill(scene, (struct fill){scene_canvas(scene), THEME_PANEL});
    struct rect body = rect_inset(ui_page(scene).body, 3);
    game_draw_page(trial->setup->game, page, scene,
                   page == trial->mode->code.draw_help ? body : ui_centred(body, 170, 110),
                   seconds);
    scene_end(scene);
}

bool check_pages(struct trial *trial, struct error *error)
{
    const struct mode_code *code = &trial->mode->code;
    const struct {
        const char *name;
        page_drawer *draw;
    } pages[] = {{"draw_poster", trial->setup->game->code.draw_poster},
                 {"draw_help", code->draw_help}};
    for (int i = 0; i < COUNT_OF(pages); i++) {
        for (int second = 1; pages[i].draw && second < PAGE_SECONDS; second++) {
            struct text_faults before = {.count = 0};
            struct point canvas = second % 3 == 0 ? TALL_CANVAS : SQUAT_CANVAS;
            next_language();
            for (int later = 0; later < 2; later++) {
                draw_page(trial, pages[i].draw, canvas, (float)(second + later));
                if (!look_at_text(trial->scene, &before, error)) {
                    return fail(error, "%s (in %s, on %.0fx%.0f)", error->text, pages[i].name,
                                canvas.x, canvas.y);
                }
            }
        }
    }
    return true;
}

// Waiting for the thread that scales sprites does not count, nor do other programs.
static double microseconds_worked(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

static int compare(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static double median(double *times, int count)
{
    qsort(times, count, sizeof *times, compare);
    return times[count / 2];
}

// The yardstick, which makes the verdict about the same on any machine: a sky, with a veil over it
// that changes in every frame.
static double time_repaint(struct monitor *monitor, struct scene *scene)
{
    double times[TIMED_REPAINTS];
    for (int i = 0; i < TIMED_REPAINTS; i++) {
        double began = microseconds_worked();
        scene_begin(scene, monitor->canvas.x, monitor->canvas.y);
        scene_fill(scene, (struct fill){scene_canvas(scene), THEME_NIGHT, THEME_DUSK});
        scene_fade(scene, i % 2 == 0 ? 0.4F : 0.6F);
        scene_end(scene);
        renderer_draw(monitor->renderer, scene, monitor->surface);
        times[i] = microseconds_worked() - began;
    }
    return median(times, TIMED_REPAINTS);
}

static double time_frames(struct monitor *monitor, struct trial *trial, double allowed)
{
    double times[TIMED_FRAMES] = {0};
    int count = 0;
    // Once half of them are too slow, the verdict is in.
    for (int slow = 0; count < TIMED_FRAMES && slow <= TIMED_FRAMES / 2; count++) {
        double began = microseconds_worked();
        if (!trial_step(trial)) {
            break;
        }
        trial_draw(trial);
        renderer_draw(monitor->renderer, trial->scene, monitor->surface);
        times[count] = microseconds_worked() - began;
        slow += times[count] > allowed;
    }
    return median(times, count);
}

bool check_speed(struct trial *trial, struct error *error)
{
    struct monitor monitor;
    bool is_good = monitor_open(&monitor, trial->setup, 1920, 1080, error) &&
                   trial_start(trial,
                               (struct trial_plan){HANDS_SKILLED, true, 5, trial->setup->seconds,
                                                   monitor.canvas},
                               error);
    if (is_good) {
        double repaint = time_repaint(&monitor, trial->scene);
        double frame = time_frames(&monitor, trial, REPAINTS_ALLOWED * repaint);
        is_good = frame <= REPAINTS_ALLOWED * repaint ||
                  fail(error,
                       "at 1080p a frame takes %.1f ms here, as much as %.1f repaints of the whole "
                       "screen; %d are allowed",
                       frame / 1000, frame / repaint, REPAINTS_ALLOWED);
    }
    monitor_close(&monitor);
    return is_good;
}
