// What a display's flip events say about its scanouts, and whether to believe them.
#pragma once

#include <flipcade/base/nanos.h>
#include <stdbool.h>

enum timing_source {
    TIMING_VBLANK,  // Flips complete at the vertical blank.
    TIMING_TIMER,   // They complete whenever they like, so we keep time ourselves.
    TIMING_VIRTUAL, // There is no screen, and time passes a period per flip.
};

struct flip_clock {
    enum timing_source source;
    nanos period;    // Refined from the stamps.
    nanos last_flip; // The stamp, or our stand-in for a bad one.

    nanos mode_period;
    uint32_t sequence;
    bool has_flipped, stamp_was_good;
    bool may_return; // To TIMING_VBLANK, if the sequence starts counting.
    int probes_left, doubt, counting_run;
};

const char *timing_source_name(enum timing_source source);

// TIMING_VBLANK is a hope: the first flips put it to the test.
void flip_clock_start(struct flip_clock *clock, enum timing_source source, nanos period, nanos now);

// While this holds, flip again at once. Only a display with a vblank will make us wait.
bool flip_clock_is_probing(const struct flip_clock *clock);

void flip_clock_observe(struct flip_clock *clock, nanos stamp, uint32_t sequence, nanos now);

// CLOCK_MONOTONIC stands still during a suspend and CLOCK_BOOTTIME does not. Start from zeroes.
struct suspend_watch {
    bool started;
    nanos slept;
};

bool suspend_has_passed(struct suspend_watch *watch, nanos monotonic, nanos boottime);
