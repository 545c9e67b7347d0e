// Joins the flip clock, the lead, the governor and the tick clock into one schedule of frames.
#include "pacer.h"

#include "base/log.h"

// Less lost time than this is made up, so that a busy machine keeps the game's speed. More is
// dropped, so that nobody dies in a jump that they could not see.
#define LONGEST_CATCH_UP (100 * MILLISECOND)

// A quicker frame fits into the least lead as it is.
#define WORTH_A_DRAFT (500 * MICROSECOND)

static void restart_governor(struct pacer *pacer)
{
    governor_start(&pacer->governor, pacer->options.governor, pacer->clock.nominal_period,
                   pacer->clock.source == TIMING_TIMER);
}

void pacer_configure(struct pacer *pacer, struct pacer_options options)
{
    pacer->options = options;
    if (pacer->clock.period != 0) {
        restart_governor(pacer);
    }
}

void pacer_start(struct pacer *pacer, struct mode_timing mode, nanos now)
{
    flip_clock_start(&pacer->clock, mode, now);
    restart_governor(pacer);
    lead_start(&pacer->lead);
    pacer->scanout = mode.source == TIMING_TIMER ? now - pacer_interval(pacer) : now;
    pacer_excuse_frame(pacer);
}

void pacer_excuse_frame(struct pacer *pacer)
{
    pacer->excused_frames = FRAMES_TO_SETTLE;
}

nanos pacer_interval(const struct pacer *pacer)
{
    if (pacer->clock.source == TIMING_TIMER) {
        return governor_interval(&pacer->governor);
    }
    bool every_refresh =
        pacer->clock.source == TIMING_VIRTUAL || flip_clock_is_probing(&pacer->clock);
    return pacer->clock.period * (every_refresh ? 1 : pacer->governor.step);
}

nanos pacer_lead(const struct pacer *pacer)
{
    if (pacer->clock.source != TIMING_VBLANK) {
        return 0;
    }
    nanos interval = pacer_interval(pacer);
    bool waits = pacer->options.late_input && !flip_clock_is_probing(&pacer->clock);
    return pacer->clock.blanking +
           (waits ? min_nanos(lead_needed(&pacer->lead), interval) : interval);
}

static nanos next_scanout(const struct pacer *pacer)
{
    nanos last = pacer->clock.source == TIMING_TIMER ? pacer->scanout : pacer->clock.last_flip;
    return last + pacer_interval(pacer);
}

nanos pacer_wake_time(const struct pacer *pacer)
{
    if (pacer->clock.source == TIMING_VIRTUAL) {
        return pacer->clock.last_flip;
    }
    return next_scanout(pacer) - pacer_lead(pacer);
}

// The scanout that a frame begun now will reach, which is later than `due` if we overslept.
static nanos reachable_scanout(struct pacer *pacer, nanos now)
{
    if (pacer->clock.source == TIMING_TIMER) {
        nanos skipped = pacer->lateness / pacer_interval(pacer);
        pacer->missed_frames += pacer->excused_frames > 0 ? 0 : skipped;
        return pacer->due + skipped * pacer_interval(pacer);
    }
    nanos overdue = now - (pacer->due - pacer->clock.blanking);
    return overdue <= 0 ? pacer->due
                        : pacer->due + (overdue / pacer->clock.period + 1) * pacer->clock.period;
}

struct frame_step pacer_begin_frame(struct pacer *pacer, nanos now)
{
    nanos interval = pacer_interval(pacer);
    pacer->lateness = max_nanos(now - pacer_wake_time(pacer), 0);
    pacer->due = next_scanout(pacer);

    nanos scanout = reachable_scanout(pacer, now);
    nanos elapsed = max_nanos(scanout - pacer->scanout, 0);
    pacer->scanout = scanout;
    if (pacer->excused_frames > 0 || elapsed > max_nanos(LONGEST_CATCH_UP, 3 * interval)) {
        elapsed = min_nanos(elapsed, interval);
    }
    nanos beat = pacer->clock.source == TIMING_TIMER ? interval : pacer->clock.period;
    return tick_clock_advance(&pacer->ticks, elapsed, beat);
}

bool pacer_wants_draft(const struct pacer *pacer, struct frame_step *step)
{
    nanos interval = pacer_interval(pacer);
    nanos room =
        min_nanos(interval - pacer_lead(pacer), interval * pacer->options.governor.cpu_share / 100);
    nanos work = pacer->governor.usual_work;
    if (pacer->clock.source != TIMING_VBLANK || work < WORTH_A_DRAFT || 2 * work > room) {
        return false;
    }
    struct tick_clock ticks = pacer->ticks;
    *step = tick_clock_advance(&ticks, interval, pacer->clock.period);
    return true;
}

void pacer_drafted(struct pacer *pacer, nanos work)
{
    pacer->draft_work = work;
}

nanos pacer_present_time(const struct pacer *pacer)
{
    bool skips_refreshes =
        pacer->clock.source == TIMING_VBLANK && pacer_interval(pacer) > pacer->clock.period;
    return skips_refreshes ? pacer->scanout - pacer->clock.blanking - pacer->clock.period * 15 / 16
                           : 0;
}

// Says so when late input has been given up for a while, and when it is back.
static void report_lead(struct pacer *pacer)
{
    if (!pacer->options.late_input || flip_clock_is_probing(&pacer->clock)) {
        return;
    }
    nanos lead = pacer_lead(pacer) - pacer->clock.blanking;
    nanos period = pacer->clock.period;
    if (pacer->backed_off ? lead < period / 2 : lead >= period) {
        pacer->backed_off = !pacer->backed_off;
        log_info("lead %s to %.1f ms", pacer->backed_off ? "backed off" : "recovered",
                 (double)lead / MILLISECOND);
    }
}

void pacer_presented(struct pacer *pacer, nanos work, nanos now)
{
    // A draft is made only where there is room for two passes, so the longer one is what counts.
    nanos longer_pass = max_nanos(pacer->lateness + work, pacer->draft_work);
    pacer->draft_work = 0;
    pacer->asked = now;
    if (pacer->excused_frames > 0 || pacer->clock.source == TIMING_VIRTUAL) {
        return;
    }
    lead_note_cost(&pacer->lead, pacer->lateness + work);
    governor_note_work(&pacer->governor, longer_pass);
    report_lead(pacer);
}

static void note_punctuality(struct pacer *pacer, nanos interval)
{
    nanos notice = pacer->due - pacer->clock.blanking - pacer->asked;
    nanos late = pacer->clock.last_flip - pacer->due - pacer->clock.period / 2;
    if (late > 0) {
        pacer->missed_frames += late / interval + 1;
        lead_note_miss(&pacer->lead, notice, interval);
    } else {
        lead_note_hit(&pacer->lead, notice);
    }
}

void pacer_flipped(struct pacer *pacer, nanos timestamp, uint32_t sequence, nanos now)
{
    struct flip_clock *clock = &pacer->clock;
    bool judged = pacer->excused_frames == 0 && !flip_clock_is_probing(clock);
    pacer->excused_frames -= pacer->excused_frames > 0;

    enum timing_source source = clock->source;
    nanos interval = pacer_interval(pacer), nominal_period = clock->nominal_period;
    flip_clock_observe(clock, (struct flip_report){timestamp, sequence, pacer->asked, now});
    if (clock->source != source) {
        log_info("%s", source == TIMING_VBLANK ? "flips follow no vblank: pacing from a timer"
                                               : "flips make us wait: trying the vblank again");
        restart_governor(pacer);
        pacer->scanout = clock->last_flip;
    } else if (clock->nominal_period != nominal_period) {
        log_info("the driver flips this interlaced mode once a frame, not once a field");
        restart_governor(pacer);
    } else if (judged && source == TIMING_VBLANK) {
        note_punctuality(pacer, interval);
    }
}
