// Simulated twins of real display drivers. Each is held to the true lag of a well-behaved driver
// that needs its flips at the same moment.
#include "simulated_machine.h"
#include "unit.h"

#include <flipcade/maths.h>

static struct machine with_driver(struct driver driver)
{
    return settled((struct machine){.work_jitter = 200 * MICROSECOND, .driver = driver},
                   DEFAULT_PACING);
}

static void assert_as_quick_as_its_twin(struct driver driver)
{
    struct machine machine = with_driver(driver);
    struct machine twin = with_driver((struct driver){driver.blanking, .notice = driver.notice});
    struct outcome outcome = machine_run(&machine, 120), best = machine_run(&twin, 120);
    print_message("# true lag %.2f ms; well-behaved %.2f ms\n", outcome.latency_ms,
                  best.latency_ms);
    assert_int_equal(machine.pacer.clock.source, TIMING_VBLANK);
    assert_between(outcome.latency_ms, 0, best.latency_ms + 1);
    assert_between(outcome.missed, 0, (double)outcome.frames / 1000);
    assert_true_speed(outcome);
}

// As NVIDIA's driver does.
TEST(a_vblank_with_no_count_and_a_software_time)
{
    for (nanos jitter = 100 * MICROSECOND; jitter < 2 * MILLISECOND; jitter *= 2) {
        assert_as_quick_as_its_twin(
            (struct driver){.sequence_stands_still = true, .software_time_jitter = jitter});
    }
}

// As a 144 Hz panel has at 60 Hz. Its twin's only difference is the length of the blanking.
TEST(a_long_blanking_is_counted_once)
{
    struct machine usual = with_driver((struct driver){0});
    double lag_before_blanking = machine_run(&usual, 60).latency_ms - 0.67;
    for (int blanking_ms = 2; blanking_ms <= 12; blanking_ms += 2) {
        struct machine machine = with_driver((struct driver){blanking_ms * MILLISECOND});
        struct outcome outcome = machine_run(&machine, 60);
        assert_between(outcome.latency_ms - blanking_ms, 0, lag_before_blanking + 0.1);
        assert_between(outcome.claimed_latency_ms - outcome.latency_ms, -0.01, 0.01);
        assert_int_equal(outcome.missed, 0);
    }
}

TEST(a_long_blanking_does_not_upset_a_lowered_frame_rate)
{
    struct machine machine = settled((struct machine){.driver.blanking = 9 * MILLISECOND},
                                     (struct pacer_options){true, {30, 20, 50}});
    struct outcome outcome = machine_run(&machine, 20);
    assert_between(outcome.fps, 29.99, 30.01);
    assert_int_equal(outcome.missed, 0);
}

// As amdgpu's scaled modes do.
TEST(a_mode_that_overstates_its_blanking)
{
    assert_as_quick_as_its_twin((struct driver){.stated_blanking = 8 * MILLISECOND});
}

TEST(the_notice_that_a_driver_needs_is_learned_and_kept)
{
    struct machine usual = with_driver((struct driver){0});
    double usual_lag = machine_run(&usual, 60).latency_ms;
    for (int notice_ms = 1; notice_ms <= 8; notice_ms++) {
        struct machine machine = with_driver((struct driver){.notice = notice_ms * MILLISECOND});
        assert_between(machine_run(&machine, 60).missed, 0, 3);
        struct outcome outcome = machine_run(&machine, 600);
        assert_int_equal(outcome.missed, 0);
        assert_between(outcome.latency_ms, 0, usual_lag + notice_ms);
    }
}

TEST(a_driver_that_comes_to_need_more_notice_is_learned_again)
{
    struct machine machine = with_driver((struct driver){.notice = 2 * MILLISECOND});
    machine_run(&machine, 60);
    machine.driver.notice = 5 * MILLISECOND;
    machine_run(&machine, 120);
    assert_int_equal(machine_run(&machine, 300).missed, 0);
}

TEST(flips_that_are_late_by_chance_teach_nothing_for_good)
{
    struct machine machine = with_driver((struct driver){0});
    nanos calm = pacer_lead(&machine.pacer);
    for (int i = 0; i < 100; i++) {
        machine.driver.notice = 10 * MILLISECOND;
        assert_int_equal(machine_run(&machine, 0.001).missed, 1);
        machine.driver.notice = 0;
        machine_run(&machine, 5 + i % 7);
    }
    machine_run(&machine, 60);
    assert_between(pacer_lead(&machine.pacer), 0, calm + 100 * MICROSECOND);
}

TEST(an_interlaced_mode_may_flip_each_field_or_each_frame)
{
    static const struct {
        int fields_per_flip, fields_per_count;
    } kinds[] = {{1, 1}, {2, 1}, {2, 2}};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        struct machine machine =
            with_driver((struct driver){.interlaced = true,
                                        .fields_per_flip = kinds[i].fields_per_flip,
                                        .fields_per_count = kinds[i].fields_per_count});
        struct outcome outcome = machine_run(&machine, 60);
        assert_int_equal(machine.pacer.clock.source, TIMING_VBLANK);
        assert_between(outcome.fps * kinds[i].fields_per_flip, 59.99, 60.01);
        assert_between(pacer_lead(&machine.pacer), 0, 2 * MILLISECOND);
        assert_int_equal(outcome.missed, 0);
        assert_true_speed(outcome);
    }
}

TEST(slow_frames_do_not_pass_for_a_vblank)
{
    for (int work_ms = 1; work_ms < 40; work_ms++) {
        struct machine machine = settled(
            (struct machine){.work = work_ms * MILLISECOND,
                             .work_jitter = 8 * MILLISECOND,
                             .driver = {.instant_flips = true, .sequence_stands_still = true}},
            DEFAULT_PACING);
        assert_int_equal(machine.pacer.clock.source, TIMING_TIMER);
    }
}

TEST(a_vblank_that_was_given_up_in_a_busy_moment_is_found_again)
{
    struct machine machine = with_driver(
        (struct driver){.sequence_stands_still = true, .software_time_jitter = 12 * MILLISECOND});
    assert_int_equal(machine.pacer.clock.source, TIMING_TIMER);
    machine.driver.software_time_jitter = 100 * MICROSECOND;
    assert_true_speed(machine_run(&machine, 60));
    assert_int_equal(machine.pacer.clock.source, TIMING_VBLANK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_vblank_with_no_count_and_a_software_time),
        cmocka_unit_test(a_long_blanking_is_counted_once),
        cmocka_unit_test(a_long_blanking_does_not_upset_a_lowered_frame_rate),
        cmocka_unit_test(a_mode_that_overstates_its_blanking),
        cmocka_unit_test(the_notice_that_a_driver_needs_is_learned_and_kept),
        cmocka_unit_test(a_driver_that_comes_to_need_more_notice_is_learned_again),
        cmocka_unit_test(flips_that_are_late_by_chance_teach_nothing_for_good),
        cmocka_unit_test(an_interlaced_mode_may_flip_each_field_or_each_frame),
        cmocka_unit_test(slow_frames_do_not_pass_for_a_vblank),
        cmocka_unit_test(a_vblank_that_was_given_up_in_a_busy_moment_is_found_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
