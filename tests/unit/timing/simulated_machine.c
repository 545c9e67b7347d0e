#include "simulated_machine.h"

#include <flipcade/base/maths.h>
#include <math.h>
#include <stdlib.h>

#define BLANKING (670 * MICROSECOND)

void machine_start(struct machine *machine, struct pacer_options options)
{
    machine->now = machine->now ? machine->now : 1000 * SECOND;
    machine->origin = machine->last_scanout = machine->now;
    machine->random = random_seeded(1);
    pacer_configure(&machine->pacer, options);
    pacer_start(&machine->pacer, TIMING_VBLANK,
                machine->mode_period ? machine->mode_period : machine->period, BLANKING,
                machine->now);
}

static nanos stamp_for(const struct machine *machine, nanos scanout)
{
    if (machine->fault_every == 0 || machine->flips % machine->fault_every != 0) {
        return scanout;
    }
    const nanos stamps[] = {scanout, 0, scanout - 5 * SECOND, scanout + 3600 * SECOND};
    return stamps[machine->stamp_fault];
}

// Returns the true moment of the scanout.
static nanos flip(struct machine *machine)
{
    int64_t refreshes = ++machine->flips;
    nanos scanout = machine->now;
    if (!machine->instant_flips) {
        nanos ready = machine->now + BLANKING + machine->hidden_deadline;
        refreshes = (ready - machine->origin) / machine->period + 1;
        scanout = machine->origin + refreshes * machine->period;
        machine->now = scanout - BLANKING; // The event comes before the moment that it names.
    }
    machine->now += 30 * MICROSECOND;
    uint32_t sequence =
        machine->sequence_stands_still ? 0 : machine->first_sequence + (uint32_t)refreshes;
    pacer_flipped(&machine->pacer, stamp_for(machine, scanout), sequence, machine->now);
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
        machine->now = max_nanos(machine->now, pacer_wake_time(pacer));
        nanos controls_read = machine->now;
        struct frame_step step = pacer_begin_frame(pacer, machine->now);
        nanos predicted = pacer->scanout;
        nanos work = machine->work + random_between(&machine->random, 0, (int)machine->work_jitter);
        machine->now = max_nanos(machine->now + work, pacer_present_time(pacer));
        pacer_presented(pacer, work);
        nanos scanout = flip(machine);

        nanos interval = scanout - machine->last_scanout;
        double shown = step.ticks + step.blend - last_blend;
        outcome.worst_slip_ticks = fmax(outcome.worst_slip_ticks,
                                        fabs(shown - (double)interval * TICKS_PER_SECOND / SECOND));
        outcome.worst_prediction = max_nanos(outcome.worst_prediction, llabs(scanout - predicted));
        outcome.latency_ms +=
            ((double)interval / 2 + (double)(scanout - controls_read)) / MILLISECOND;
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
    outcome.missed = pacer->missed_frames - missed_before;
    return outcome;
}
