// A display and a processor on a simulated clock, driving a pacer as the real loop does.
#pragma once

#include <flipcade/base/random.h>
#include <flipcade/timing/pacer.h>

enum stamp_fault { STAMPS_TRUE, STAMPS_ZERO, STAMPS_BACKWARD, STAMPS_IN_THE_FUTURE };

struct machine {
    // Change these at will between runs.
    nanos period;      // The true one.
    nanos mode_period; // What the mode claims; 0 for the truth.
    nanos work, work_jitter;
    nanos hidden_deadline; // The driver wants a flip this much earlier than it says.
    bool instant_flips, sequence_stands_still;
    enum stamp_fault stamp_fault;
    int fault_every;
    uint32_t first_sequence;

    struct pacer pacer;
    struct random random;
    nanos now, origin, last_scanout;
    int64_t flips;
};

struct outcome {
    double seconds, fps;
    double speed; // Game time over real time.
    int64_t frames, missed;
    int fewest_ticks, most_ticks; // In one frame.
    double latency_ms;            // For an input that arrives at a random moment.
    int rate_changes;
    nanos worst_prediction;  // Of a scanout.
    double worst_slip_ticks; // Between the time that passed and the game time shown, in one frame.
    float least_blend;
};

#define DEFAULT_PACING ((struct pacer_options){true, {0, 20, 50}})

void machine_start(struct machine *machine, struct pacer_options options);
struct outcome machine_run(struct machine *machine, double seconds);
