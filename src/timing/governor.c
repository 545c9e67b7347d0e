// Measures the work of half a second at a time. Lowers the frame rate at once when that is too
// much, and raises it only after a wait, which doubles each time that raising it proves a mistake.
#include "governor.h"

#include "base/log.h"

#define WINDOW (500 * MILLISECOND)
// A faster rate must fit with this percentage of its allowance, or we would soon be back.
#define RISE_PERCENT 75
#define FIRST_PATIENCE (2 * SECOND)
#define LONGEST_PATIENCE (128 * SECOND)
// A rise that lasts this long was no mistake.
#define PROVEN (20 * SECOND)

static nanos interval_at(const struct governor *governor, int step)
{
    if (!governor->on_timer || step == 1) {
        return governor->period * step;
    }
    int fps = (int)((SECOND + governor->period / 2) / governor->period) - (step - 1);
    return fps > 0 ? SECOND / fps : 2 * SECOND;
}

// With a little slack, so that a third of 59.94 Hz counts as 20 frames a second.
static double fps_over(const struct governor *governor, int step, int fps)
{
    double ratio = (double)SECOND / (double)interval_at(governor, step) / fps;
    return ratio > 1.006 || ratio < 0.994 ? ratio : 1;
}

void governor_start(struct governor *governor, struct governor_options options, nanos period,
                    bool on_timer)
{
    *governor = (struct governor){.options = options,
                                  .period = period,
                                  .on_timer = on_timer,
                                  .fastest = 1,
                                  .slowest = 1,
                                  .patience = FIRST_PATIENCE,
                                  .since_rise = PROVEN};
    while (fps_over(governor, governor->slowest + 1, options.min_fps) >= 1) {
        governor->slowest++;
    }
    while (options.max_fps > 0 && governor->fastest < governor->slowest &&
           fps_over(governor, governor->fastest, options.max_fps) > 1) {
        governor->fastest++;
    }
    governor->step = governor->fastest;
}

nanos governor_interval(const struct governor *governor)
{
    return interval_at(governor, governor->step);
}

// The fastest step at which `work` takes no more than `percent` of its allowance.
static int step_that_fits(const struct governor *governor, nanos work, int percent)
{
    int step = governor->fastest;
    while (step < governor->slowest &&
           work > interval_at(governor, step) * governor->options.cpu_share / 100 * percent / 100) {
        step++;
    }
    return step;
}

static void change_step(struct governor *governor, int step, nanos work)
{
    log_info("frame rate %s to %.1f fps: a frame takes %.1f ms",
             step > governor->step ? "lowered" : "raised",
             (double)SECOND / (double)interval_at(governor, step), (double)work / MILLISECOND);
    governor->step = step;
    governor->room_for = 0;
}

static void close_window(struct governor *governor, nanos work)
{
    governor->usual_work = work;
    int needed = step_that_fits(governor, work, 100);
    int roomy = step_that_fits(governor, work, RISE_PERCENT);
    governor->since_rise = min_nanos(governor->since_rise + governor->window, PROVEN);
    governor->room_for = roomy < governor->step ? governor->room_for + governor->window : 0;

    if (needed > governor->step) {
        bool hunting = governor->since_rise < PROVEN;
        governor->patience =
            hunting ? min_nanos(2 * governor->patience, LONGEST_PATIENCE) : FIRST_PATIENCE;
        change_step(governor, needed, work);
    } else if (governor->room_for >= governor->patience) {
        governor->since_rise = 0;
        change_step(governor, roomy, work);
    }
}

void governor_note_work(struct governor *governor, nanos work)
{
    nanos interval = governor_interval(governor);
    // One long stall is not a slow machine.
    work = min_nanos(work, 3 * interval);
    governor->window += max_nanos(interval, work);
    governor->window_work += work;
    governor->window_frames++;
    if (governor->window >= WINDOW) {
        close_window(governor, governor->window_work / governor->window_frames);
        governor->window = governor->window_work = governor->window_frames = 0;
    }
}
