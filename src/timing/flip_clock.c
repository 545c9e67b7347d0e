// Decides from the spacing of flips whether a display has a vblank, and keeps its beat.
//
// With a vblank, flips lie a whole number of periods apart. Each flip that does lowers our doubt,
// and each that does not raises it; too much doubt, and frames are paced from a timer. The driver's
// count of vblanks only says how exact its timestamps are, since some drivers keep no count.
#include "flip_clock.h"

#include <stdlib.h>

#define PROBES 8
#define DOUBT_PER_ODD_FLIP 2
#define DOUBT_LIMIT 8
#define FIRST_EVIDENCE_NEEDED 120
#define EVIDENCE_LOST_PER_QUICK_FLIP 3
#define PERIOD_SMOOTHING 32
#define PHASE_SMOOTHING 16

const char *timing_source_name(enum timing_source source)
{
    return source == TIMING_VBLANK ? "vblank" : source == TIMING_TIMER ? "timer" : "virtual";
}

static void use_source(struct flip_clock *clock, enum timing_source source)
{
    clock->source = source;
    clock->period = clock->nominal_period = clock->mode.period;
    clock->probes_left = PROBES;
    clock->flips_each_field = false;
    clock->doubt = clock->evidence = 0;
}

void flip_clock_start(struct flip_clock *clock, struct mode_timing mode, nanos now)
{
    *clock = (struct flip_clock){
        .mode = mode, .last_flip = now, .evidence_needed = FIRST_EVIDENCE_NEEDED};
    use_source(clock, mode.source);
}

bool flip_clock_is_probing(const struct flip_clock *clock)
{
    return clock->source == TIMING_VBLANK && clock->probes_left > 0;
}

// A true timestamp can lie ahead: it marks the first visible line, and arrives in the blanking.
static bool is_plausible(const struct flip_clock *clock, struct flip_report report)
{
    return report.timestamp > clock->last_flip &&
           report.timestamp < report.arrived + clock->mode.blanking + clock->period / 4;
}

// The blanking is measured, as the most by which an event has come before its timestamp. The mode's
// own figure is only a limit: a scaled mode overstates it, and some drivers take their timestamp at
// the start of the blanking.
static void measure_blanking(struct flip_clock *clock, struct flip_report report)
{
    nanos early = min_nanos(report.timestamp - report.arrived, clock->mode.blanking);
    clock->blanking = max_nanos(clock->blanking, early);
}

static void refine_period(struct flip_clock *clock, nanos measured)
{
    nanos refined = clock->period + (measured - clock->period) / PERIOD_SMOOTHING;
    nanos slack = clock->nominal_period / 10;
    clock->period =
        min_nanos(max_nanos(refined, clock->nominal_period - slack), clock->nominal_period + slack);
}

static void pass_probe(struct flip_clock *clock, int64_t periods)
{
    clock->flips_each_field |= periods % 2 == 1;
    if (--clock->probes_left > 0) {
        return;
    }
    clock->evidence_needed = FIRST_EVIDENCE_NEEDED;
    if (clock->mode.interlaced && !clock->flips_each_field) {
        clock->period *= 2;
        clock->nominal_period *= 2;
    }
}

// Returns the time to believe.
static nanos judge_flip(struct flip_clock *clock, nanos flip, uint32_t counted, bool exact)
{
    nanos period = clock->period, elapsed = flip - clock->last_flip;
    int64_t periods = max_nanos((elapsed + period / 2) / period, 1);
    nanos offset = elapsed - periods * period;

    bool on_beat;
    if (counted == periods) {
        // Without a timestamp, the time is as late as we were in reading the event.
        on_beat = llabs(offset) < (exact ? period / 4 : period * 3 / 4);
    } else {
        // A timestamp taken in software can be late but never early, so the beat follows the
        // earliest ones.
        on_beat = offset > -period / 16 && offset < period / 8;
        flip -= offset > 0 ? offset - offset / PHASE_SMOOTHING : 0;
    }

    if (!on_beat) {
        clock->doubt += DOUBT_PER_ODD_FLIP;
        return flip;
    }
    clock->doubt -= clock->doubt > 0;
    if (exact) {
        refine_period(clock, (flip - clock->last_flip) / periods);
    }
    if (clock->probes_left > 0) {
        pass_probe(clock, periods);
    }
    return flip;
}

// A busy moment can hide a vblank. If most flips make us wait, it is tried again; after each try in
// vain, twice the evidence is needed.
static void weigh_return(struct flip_clock *clock, nanos wait)
{
    clock->evidence += wait > clock->period / 8 ? 1 : -EVIDENCE_LOST_PER_QUICK_FLIP;
    clock->evidence = clock->evidence < 0 ? 0 : clock->evidence;
    if (clock->evidence >= clock->evidence_needed) {
        clock->evidence_needed *= 2;
        use_source(clock, TIMING_VBLANK);
    }
}

void flip_clock_observe(struct flip_clock *clock, struct flip_report report)
{
    bool plausible = clock->source == TIMING_VIRTUAL || is_plausible(clock, report);
    nanos flip = plausible ? report.timestamp : max_nanos(report.arrived, clock->last_flip);
    uint32_t counted = report.sequence - clock->sequence; // Unsigned, so right across the wrap.

    if (clock->source == TIMING_VBLANK && clock->has_flipped) {
        flip = judge_flip(clock, flip, counted, plausible && clock->timestamp_was_plausible);
        if (plausible) {
            measure_blanking(clock, report);
        }
        if (clock->doubt >= DOUBT_LIMIT) {
            use_source(clock, TIMING_TIMER);
        }
    } else if (clock->source == TIMING_TIMER && clock->mode.source == TIMING_VBLANK) {
        weigh_return(clock, flip - report.asked);
    }
    clock->last_flip = flip;
    clock->sequence = report.sequence;
    clock->has_flipped = true;
    clock->timestamp_was_plausible = plausible;
}

bool suspend_has_passed(struct suspend_watch *watch, nanos monotonic, nanos boottime)
{
    // The two clocks are not read at the same instant.
    bool passed = watch->started && boottime - monotonic > watch->slept + SECOND;
    *watch = (struct suspend_watch){true, boottime - monotonic};
    return passed;
}
