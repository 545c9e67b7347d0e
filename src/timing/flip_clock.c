#include <flipcade/timing/flip_clock.h>
#include <stdlib.h>

#define PROBES 8
// An odd flip adds two to the doubt and a sound one takes one away.
#define DOUBT_LIMIT 8
#define COUNTING_RUN_TO_RETURN 120
#define PERIOD_SMOOTHING 32

const char *timing_source_name(enum timing_source source)
{
    return source == TIMING_VBLANK ? "vblank" : source == TIMING_TIMER ? "timer" : "virtual";
}

void flip_clock_start(struct flip_clock *clock, enum timing_source source, nanos period, nanos now)
{
    *clock = (struct flip_clock){
        .source = source,
        .period = period,
        .mode_period = period,
        .last_flip = now,
        .probes_left = source == TIMING_VBLANK ? PROBES : 0,
    };
}

bool flip_clock_is_probing(const struct flip_clock *clock)
{
    return clock->source == TIMING_VBLANK && clock->probes_left > 0;
}

// A true stamp can lie a little ahead: it marks the first visible line, and arrives in the blank.
static bool is_plausible(const struct flip_clock *clock, nanos stamp, nanos now)
{
    return stamp > 0 && stamp > clock->last_flip && stamp < now + clock->period / 4;
}

static void refine_period(struct flip_clock *clock, nanos measured)
{
    nanos refined = clock->period + (measured - clock->period) / PERIOD_SMOOTHING;
    nanos slack = clock->mode_period / 10;
    clock->period =
        min_nanos(max_nanos(refined, clock->mode_period - slack), clock->mode_period + slack);
}

static void judge_vblank(struct flip_clock *clock, nanos elapsed, uint32_t refreshes, bool exact)
{
    // A stand-in for a stamp is as late as we were in reading the event.
    nanos tolerance = exact ? clock->period / 4 : clock->period * 3 / 4;
    bool sound = refreshes > 0 && llabs(elapsed - refreshes * clock->period) < tolerance;
    if (sound) {
        clock->doubt -= clock->doubt > 0;
        clock->probes_left -= clock->probes_left > 0;
        if (exact) {
            refine_period(clock, elapsed / refreshes);
        }
    } else if ((clock->doubt += 2) >= DOUBT_LIMIT) {
        clock->source = TIMING_TIMER;
        clock->period = clock->mode_period;
        // A driver that counts its instant flips would look sound as soon as we paced it.
        clock->may_return = refreshes == 0 || clock->probes_left == 0;
        clock->counting_run = 0;
    }
}

void flip_clock_observe(struct flip_clock *clock, nanos stamp, uint32_t sequence, nanos now)
{
    bool good = clock->source == TIMING_VIRTUAL || is_plausible(clock, stamp, now);
    nanos flip = good ? stamp : max_nanos(now, clock->last_flip);
    uint32_t refreshes = sequence - clock->sequence; // Unsigned, so right across the wrap.

    if (clock->source == TIMING_VBLANK && clock->has_flipped) {
        judge_vblank(clock, flip - clock->last_flip, refreshes, good && clock->stamp_was_good);
    } else if (clock->source == TIMING_TIMER && clock->may_return) {
        clock->counting_run = refreshes > 0 ? clock->counting_run + 1 : 0;
        if (clock->counting_run == COUNTING_RUN_TO_RETURN) {
            flip_clock_start(clock, TIMING_VBLANK, clock->mode_period, now);
        }
    }
    clock->last_flip = flip;
    clock->sequence = sequence;
    clock->has_flipped = true;
    clock->stamp_was_good = good;
}

bool suspend_has_passed(struct suspend_watch *watch, nanos monotonic, nanos boottime)
{
    // The two clocks are not read at the same instant.
    bool passed = watch->started && boottime - monotonic > watch->slept + SECOND;
    *watch = (struct suspend_watch){true, boottime - monotonic};
    return passed;
}
