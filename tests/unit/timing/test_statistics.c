// Histograms, and the meter that matches each input with the flip that shows it.
#include "timing/statistics.h"
#include "unit.h"

TEST(percentiles_are_within_two_percent)
{
    struct histogram histogram = {0};
    assert_int_equal(histogram_percentile(&histogram, 50), 0);
    for (int i = 1; i <= 1000; i++) {
        histogram_add(&histogram, i * MICROSECOND);
    }
    assert_between(histogram_percentile(&histogram, 50), 490 * MICROSECOND, 510 * MICROSECOND);
    assert_between(histogram_percentile(&histogram, 99), 970 * MICROSECOND, 1010 * MICROSECOND);
    assert_int_equal(histogram_mean(&histogram), 500500);
}

TEST(absurd_durations_land_in_the_end_buckets)
{
    struct histogram histogram = {0};
    histogram_add(&histogram, -SECOND);
    histogram_add(&histogram, INT64_MAX);
    assert_int_equal(histogram.buckets[0], 1);
    assert_int_equal(histogram.buckets[HISTOGRAM_BUCKETS - 1], 1);
}

TEST(latency_ends_at_the_first_flip_after_a_tick_took_the_input)
{
    struct latency_meter meter = {0};
    latency_note_input(&meter, 100 * MILLISECOND);
    latency_note_flip(&meter, 104 * MILLISECOND); // A frame with no tick in it.
    assert_int_equal(meter.samples.count, 0);

    latency_note_tick(&meter);
    latency_note_input(&meter, 109 * MILLISECOND); // Too late for that tick.
    latency_note_flip(&meter, 111 * MILLISECOND);
    assert_int_equal(meter.samples.count, 1);
    assert_int_equal(histogram_mean(&meter.samples), 11 * MILLISECOND);

    latency_note_tick(&meter);
    latency_note_flip(&meter, 128 * MILLISECOND);
    assert_int_equal(histogram_mean(&meter.samples), 15 * MILLISECOND);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(percentiles_are_within_two_percent),
        cmocka_unit_test(absurd_durations_land_in_the_end_buckets),
        cmocka_unit_test(latency_ends_at_the_first_flip_after_a_tick_took_the_input),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
