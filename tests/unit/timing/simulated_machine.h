// A display and a processor on a simulated clock, driving a pacer as the real loop does.
#pragma once

#include "timing/pacer.h"

#include <flipcade/random.h>

enum timestamp_fault { TIMES_TRUE, TIMES_ZERO, TIMES_BACKWARD, TIMES_IN_THE_FUTURE };

// All zeroes is a well-behaved driver at 1080p. Whatever a driver reports, the machine knows when
// each picture truly began to be scanned out.
struct driver {
    nanos blanking;        // The true one; 0 for 0.67 ms.
    nanos stated_blanking; // What the mode claims; 0 for the truth.
    nanos notice;          // It needs a flip this long before the blanking.
    bool instant_flips, sequence_stands_still;
    // Unless 0, it reads the clock when it handles the event, which is up to this much late.
    nanos software_time_jitter;
    bool interlaced;
    int fields_per_flip, fields_per_count; // 0 for 1.
    enum timestamp_fault timestamp_fault;
    int fault_every;
    uint32_t first_sequence;
};

struct machine {
    // Change these at will between runs.
    nanos period;      // The true one.
    nanos mode_period; // What the mode claims; 0 for the truth.
    nanos work, work_jitter;
    nanos work_after_draft; // 0 if the game on the screen has no drafts.
    struct driver driver;

    struct pacer pacer;
    struct random random;
    nanos now, origin, last_scanout;
    int64_t flips;
};

struct outcome {
    double seconds, fps;
    double speed; // Game time over real time.
    int64_t frames, missed, drafts;
    int fewest_ticks, most_ticks; // In one frame.
    double latency_ms;            // True, for an input that arrives at a random moment.
    double claimed_latency_ms;    // The same, by the flip times that the pacer believes.
    int rate_changes;
    nanos worst_prediction;  // Of a scanout.
    double worst_slip_ticks; // Between the time that passed and the game time shown, in one frame.
    float least_blend;
};

#define DEFAULT_PACING ((struct pacer_options){true, {0, 20, 50}})

void machine_start(struct machine *machine, struct pacer_options options);
struct outcome machine_run(struct machine *machine, double seconds);
// Started, and run for ten seconds. Unless given, the rate is 60 Hz and a frame takes 0.3 ms.
struct machine settled(struct machine machine, struct pacer_options options);

#define HZ(rate) ((nanos)(1e9 / (rate)))
#define assert_true_speed(outcome) assert_between((outcome).speed, 0.998, 1.002)
