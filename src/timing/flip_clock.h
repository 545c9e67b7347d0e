// What a display's flip events say about its scanouts, and whether to believe them.
#pragma once

#include "base/nanos.h"

#include <stdbool.h>

enum timing_source {
    TIMING_VBLANK,  // Flips complete at the vertical blank.
    TIMING_TIMER,   // They complete whenever they like, so we keep time ourselves.
    TIMING_VIRTUAL, // There is no screen, and time passes a period per flip.
};

// What a video mode promises.
struct mode_timing {
    enum timing_source source; // TIMING_VBLANK is a hope: the first flips put it to the test.
    nanos period;
    nanos blanking;
    bool interlaced;
};

struct flip_report {
    nanos timestamp;   // The driver's.
    uint32_t sequence; // Its count of vblanks, if it keeps one.
    nanos asked, arrived;
};

struct flip_clock {
    enum timing_source source;
    nanos period;    // Between two chances to flip, refined from the timestamps.
    nanos last_flip; // The timestamp, or our correction of it.
    nanos blanking;  // A flip must be asked for this long before its timestamp.

    struct mode_timing mode;
    nanos nominal_period; // The mode's, or twice that if the driver flips only after both fields.
    uint32_t sequence;
    bool has_flipped, timestamp_was_plausible;
    int probes_left;
    bool flips_each_field;
    int doubt;                     // That there is a vblank.
    int evidence, evidence_needed; // That there is one after all.
};

const char *timing_source_name(enum timing_source source);

void flip_clock_start(struct flip_clock *clock, struct mode_timing mode, nanos now);

// While this holds, flip again at once. Only a display with a vblank will make us wait.
bool flip_clock_is_probing(const struct flip_clock *clock);

void flip_clock_observe(struct flip_clock *clock, struct flip_report report);

// CLOCK_MONOTONIC stands still during a suspend and CLOCK_BOOTTIME does not. Start from zeroes.
struct suspend_watch {
    bool started;
    nanos slept;
};

bool suspend_has_passed(struct suspend_watch *watch, nanos monotonic, nanos boottime);
