// Plays the part of the loop, the kernel and the monitor.
#include "simulated_machine.h"

#include <flipcade/maths.h>
#include <math.h>
#include <stdlib.h>

#define USUAL_BLANKING (670 * MICROSECOND)
#define TIME_TO_READ_AN_EVENT (30 * MICROSECOND)

static nanos true_blanking(const struct driver *driver)
{
    return driver->blanking ? driver->blanking : USUAL_BLANKING;
}

void machine_start(struct machine *machine, struct pacer_options options)
{
    const struct driver *driver = &machine->driver;
    machine->now = machine->now ? machine->now : 1000 * SECOND;
    machine->origin = machine->last_scanout = machine->now;
    machine->random = random_seeded(1);
    struct mode_timing mode = {
        .source = TIMING_VBLANK,
        .period = machine->mode_period ? machine->mode_period : machine->period,
        .blanking = driver->stated_blanking ? driver->stated_blanking : true_blanking(driver),
        .interlaced = driver->interlaced,
    };
    pacer_configure(&machine->pacer, options);
    pacer_start(&machine->pacer, mode, machine->now);
}

static nanos timestamp_for(const struct machine *machine, nanos scanout)
{
    const struct driver *driver = &machine->driver;
    if (driver->software_time_jitter > 0) {
        return machine->now;
    }
    if (driver->fault_every == 0 || machine->flips % driver->fault_every != 0) {
        return scanout;
    }
    const nanos timestamps[] = {scanout, 0, scanout - 5 * SECOND, scanout + 3600 * SECOND};
    return timestamps[driver->timestamp_fault];
}

// Returns the true moment of the scanout.
static nanos flip(struct machine *machine)
{
    const struct driver *driver = &machine->driver;
    int64_t refreshes = ++machine->flips;
    nanos scanout = machine->now;
    if (!driver->instant_flips) {
        int step = max_int(driver->fields_per_flip, 1);
        nanos ready = machine->now + true_blanking(driver) + driver->notice;
        refreshes = ((ready - machine->origin) / (step * machine->period) + 1) * step;
        scanout = machine->origin + refreshes * machine->period;
        machine->now = scanout - true_blanking(driver); // The event comes as the blanking begins.
    }
    if (driver->software_time_jitter > 0) {
        machine->now += random_between(&machine->random, 0, (int)driver->software_time_jitter);
    }
    nanos timestamp = timestamp_for(machine, scanout);
    machine->now += TIME_TO_READ_AN_EVENT;
    uint32_t count = (uint32_t)(refreshes / max_int(driver->fields_per_count, 1));
    uint32_t sequence = driver->sequence_stands_still ? 0 : driver->first_sequence + count;
    pacer_flipped(&machine->pacer, timestamp, sequence, machine->now);
    return scanout;
}

struct outcome machine_run(struct machine *machine, double seconds)
{
    struct pacer *pacer = &machine->pacer;
    struct outcome outcome = {.fewest_ticks = INT32_MAX, .least_blend = 1};
    nanos began = machine->last_scanout;
    int64_t missed_before = pacer->missed_frames;
    int64_t ticks = 0;
    float last_blend = NAN;

    while (machine->last_scanout - began < (nanos)(seconds * SECOND)) {
        int rate = pacer->governor.step;
        nanos work = machine->work + random_between(&machine->random, 0, (int)machine->work_jitter);
        struct frame_step guess;
        if (machine->work_after_draft > 0 && pacer_wants_draft(pacer, &guess)) {
            machine->now += work;
            pacer_drafted(pacer, work);
            work = machine->work_after_draft;
            outcome.drafts++;
        }
        machine->now = max_nanos(machine->now, pacer_wake_time(pacer));
        nanos controls_read = machine->now;
        struct frame_step step = pacer_begin_frame(pacer, machine->now);
        nanos predicted = pacer->scanout;
        machine->now = max_nanos(machine->now + work, pacer_present_time(pacer));
        pacer_presented(pacer, work, machine->now);
        nanos scanout = flip(machine);

        nanos interval = scanout - machine->last_scanout;
        double shown = step.ticks + step.blend - last_blend;
        outcome.worst_slip_ticks = fmax(outcome.worst_slip_ticks,
                                        fabs(shown - (double)interval * TICKS_PER_SECOND / SECOND));
        outcome.worst_prediction = max_nanos(outcome.worst_prediction, llabs(scanout - predicted));
        outcome.latency_ms +=
            ((double)interval / 2 + (double)(scanout - controls_read)) / MILLISECOND;
        outcome.claimed_latency_ms +=
            ((double)interval / 2 + (double)(pacer->clock.last_flip - controls_read)) / MILLISECOND;
        outcome.fewest_ticks = min_int(outcome.fewest_ticks, step.ticks);
        outcome.most_ticks = max_int(outcome.most_ticks, step.ticks);
        outcome.least_blend = fminf(outcome.least_blend, step.blend);
        outcome.rate_changes += pacer->governor.step != rate;
        outcome.frames++;
        ticks += step.ticks;
        last_blend = step.blend;
        machine->last_scanout = scanout;
    }
    outcome.seconds = (double)(machine->last_scanout - began) / SECOND;
    outcome.fps = (double)outcome.frames / outcome.seconds;
    outcome.speed = (double)ticks / TICKS_PER_SECOND / outcome.seconds;
    outcome.latency_ms /= (double)outcome.frames;
    outcome.claimed_latency_ms /= (double)outcome.frames;
    outcome.missed = pacer->missed_frames - missed_before;
    return outcome;
}

struct machine settled(struct machine machine, struct pacer_options options)
{
    machine.period = machine.period ? machine.period : HZ(60);
    machine.work = machine.work ? machine.work : 300 * MICROSECOND;
    machine_start(&machine, options);
    machine_run(&machine, 10);
    return machine;
}
