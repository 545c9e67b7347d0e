// Decides when each frame begins and how much game time it covers. One frame goes:
//
//   sleep until pacer_wake_time(), read the controls, pacer_begin_frame(), tick and draw,
//   wait for pacer_present_time(), ask for the flip, pacer_presented(), ... pacer_flipped()
//
// A slow machine first paints a *draft* of the frame, in the time that it would sleep. After the
// controls are read, only what they change is left to paint, so they can be read later.
#pragma once

#include "flip_clock.h"
#include "governor.h"
#include "lead.h"
#include "tick_clock.h"

// After a mode set, each of the two buffers has to be painted in full.
#define FRAMES_TO_SETTLE 2

struct pacer_options {
    bool late_input;
    struct governor_options governor;
};

// Start from zeroes, with pacer_configure() and then pacer_start().
struct pacer {
    struct flip_clock clock;
    nanos scanout; // As predicted for the frame begun last.
    int64_t missed_frames;

    struct pacer_options options;
    struct governor governor;
    struct lead lead;
    struct tick_clock ticks;
    nanos draft_work;   // Of the present frame.
    nanos lateness;     // Of the present frame's beginning.
    nanos asked;        // When its flip was asked for.
    nanos due;          // The scanout that it was meant for.
    int excused_frames; // These teach nothing, and cover one interval of game time.
    bool backed_off;
};

void pacer_configure(struct pacer *pacer, struct pacer_options options);

// After every modeset.
void pacer_start(struct pacer *pacer, struct mode_timing mode, nanos now);

// The present frame is held up for a reason that will not recur: skip the time that it loses.
void pacer_excuse_frame(struct pacer *pacer);

nanos pacer_interval(const struct pacer *pacer);
nanos pacer_lead(const struct pacer *pacer);

// Whether the next frame is worth a draft. If so, gives the step that it will most likely have.
bool pacer_wants_draft(const struct pacer *pacer, struct frame_step *step);
void pacer_drafted(struct pacer *pacer, nanos work);

nanos pacer_wake_time(const struct pacer *pacer);
struct frame_step pacer_begin_frame(struct pacer *pacer, nanos now);
// A flip asked for before this would be shown a refresh early.
nanos pacer_present_time(const struct pacer *pacer);
void pacer_presented(struct pacer *pacer, nanos work, nanos now);
// Afterwards clock.last_flip is the time to believe.
void pacer_flipped(struct pacer *pacer, nanos timestamp, uint32_t sequence, nanos now);
