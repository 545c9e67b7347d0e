// Figures over a run of any length, in fixed memory. Start each from zeroes.
#pragma once

#include "base/nanos.h"

#define HISTOGRAM_STEPS 32 // To each doubling, so a percentile is within 2%.
#define HISTOGRAM_BUCKETS (36 * HISTOGRAM_STEPS)
#define LATENCY_PENDING 64

struct histogram {
    int64_t buckets[HISTOGRAM_BUCKETS];
    int64_t count;
    double sum;
};

void histogram_add(struct histogram *histogram, nanos duration);
// These give 0 for an empty histogram.
nanos histogram_mean(const struct histogram *histogram);
nanos histogram_percentile(const struct histogram *histogram, int percent);

// From the kernel's timestamp on an input to the flip of the first frame simulated with it.
struct latency_meter {
    struct histogram samples;
    nanos pending[LATENCY_PENDING];
    int pending_count, simulated_count;
};

void latency_note_input(struct latency_meter *meter, nanos time);
void latency_note_tick(struct latency_meter *meter);
void latency_note_flip(struct latency_meter *meter, nanos time);
// For inputs that no flip will follow.
void latency_forget_pending(struct latency_meter *meter);
