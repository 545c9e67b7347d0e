// A histogram with logarithmic buckets, and the meter that matches inputs with flips.
#include "statistics.h"

#include <flipcade/maths.h>
#include <math.h>
#include <string.h>

void histogram_add(struct histogram *histogram, nanos duration)
{
    duration = max_nanos(duration, 1);
    int bucket = (int)(log2f((float)duration) * HISTOGRAM_STEPS);
    histogram->buckets[min_int(bucket, HISTOGRAM_BUCKETS - 1)]++;
    histogram->count++;
    histogram->sum += (double)duration;
}

nanos histogram_mean(const struct histogram *histogram)
{
    return histogram->count == 0 ? 0 : (nanos)(histogram->sum / (double)histogram->count);
}

nanos histogram_percentile(const struct histogram *histogram, int percent)
{
    int64_t wanted = (histogram->count * percent + 99) / 100;
    for (int bucket = 0; wanted > 0; bucket++) {
        wanted -= histogram->buckets[bucket];
        if (wanted <= 0) {
            return (nanos)exp2((bucket + 0.5) / HISTOGRAM_STEPS);
        }
    }
    return 0;
}

void latency_note_input(struct latency_meter *meter, nanos time)
{
    if (meter->pending_count < LATENCY_PENDING) {
        meter->pending[meter->pending_count++] = time;
    }
}

void latency_note_tick(struct latency_meter *meter)
{
    meter->simulated_count = meter->pending_count;
}

void latency_note_flip(struct latency_meter *meter, nanos time)
{
    int shown = meter->simulated_count;
    for (int i = 0; i < shown; i++) {
        histogram_add(&meter->samples, time - meter->pending[i]);
    }
    meter->pending_count -= shown;
    meter->simulated_count = 0;
    memmove(meter->pending, meter->pending + shown, meter->pending_count * sizeof *meter->pending);
}

void latency_forget_pending(struct latency_meter *meter)
{
    meter->pending_count = meter->simulated_count = 0;
}
