// The pacer on a simulated machine: game speed, lead and frame rate, in calm and under load.
#include "simulated_machine.h"
#include "unit.h"

#include <flipcade/maths.h>

TEST(game_time_follows_the_scanouts_at_any_refresh_rate)
{
    const double rates[] = {24, 30, 50, 60, 70, 75, 85, 120, 144, 240};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        struct machine machine = settled((struct machine){HZ(rates[i])}, DEFAULT_PACING);
        struct outcome outcome = machine_run(&machine, 30);
        assert_int_equal(machine.pacer.clock.source, TIMING_VBLANK);
        assert_true_speed(outcome);
        assert_between(outcome.fps, rates[i] - 0.01, rates[i] + 0.01);
        assert_between(outcome.worst_slip_ticks, 0, 0.001);
        assert_int_equal(outcome.missed, 0);
    }
}

TEST(near_60_hz_each_flip_shows_one_whole_tick)
{
    const double rates[] = {59.79, 59.94, 60, 60.317};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        struct machine machine = settled((struct machine){HZ(rates[i])}, DEFAULT_PACING);
        struct outcome outcome = machine_run(&machine, 120);
        assert_int_equal(outcome.fewest_ticks, 1);
        assert_int_equal(outcome.most_ticks, 1);
        assert_true(outcome.least_blend == 1);
    }
}

TEST(the_period_is_learned_from_the_timestamps)
{
    struct machine machine = settled((struct machine){HZ(59), HZ(60)}, DEFAULT_PACING);
    struct outcome outcome = machine_run(&machine, 30);
    assert_true_speed(outcome);
    assert_between(outcome.worst_prediction, 0, MICROSECOND);
}

TEST(a_short_stall_is_made_up_and_a_long_one_is_dropped)
{
    struct machine machine = settled((struct machine){0}, DEFAULT_PACING);
    machine.now += 60 * MILLISECOND;
    struct outcome outcome = machine_run(&machine, 1);
    assert_true_speed(outcome);
    assert_int_equal(outcome.missed, 3);

    machine.now += 2 * SECOND;
    assert_int_equal(machine_run(&machine, 3).most_ticks, 1);
}

TEST(a_modeset_or_an_excused_frame_causes_no_jump_and_no_miss)
{
    struct machine machine = settled((struct machine){0}, DEFAULT_PACING);
    pacer_excuse_frame(&machine.pacer);
    machine.now += 60 * MILLISECOND;
    struct outcome outcome = machine_run(&machine, 1);
    assert_int_equal(outcome.most_ticks, 1);
    assert_int_equal(outcome.missed, 0);

    machine.now += 80 * MILLISECOND;
    machine_start(&machine, DEFAULT_PACING);
    outcome = machine_run(&machine, 1);
    assert_int_equal(outcome.most_ticks, 1);
    assert_int_equal(outcome.missed, 0);
}

TEST(instant_flips_are_paced_from_a_timer_whether_or_not_they_are_counted)
{
    for (int counted = 0; counted <= 1; counted++) {
        struct machine machine = settled((struct machine){HZ(75), .driver.instant_flips = true,
                                                          .driver.sequence_stands_still = !counted},
                                         DEFAULT_PACING);
        struct outcome outcome = machine_run(&machine, 30);
        assert_int_equal(machine.pacer.clock.source, TIMING_TIMER);
        assert_between(outcome.fps, 74.99, 75.01);
        assert_true_speed(outcome);
    }
}

TEST(finding_out_that_flips_are_instant_gains_the_game_no_time)
{
    struct machine machine = {HZ(60), .work = MILLISECOND, .driver.instant_flips = true};
    machine_start(&machine, DEFAULT_PACING);
    assert_between(machine_run(&machine, 1).speed, 0.97, 1.04);
}

TEST(late_input_more_than_halves_the_wait)
{
    struct pacer_options early = DEFAULT_PACING;
    early.late_input = false;
    struct machine with =
        settled((struct machine){.work_jitter = 200 * MICROSECOND}, DEFAULT_PACING);
    struct machine without = settled((struct machine){.work_jitter = 200 * MICROSECOND}, early);
    struct outcome outcome = machine_run(&with, 60);
    assert_between(outcome.latency_ms, 9.3, 10.5);
    assert_int_equal(outcome.missed, 0);
    assert_between(machine_run(&without, 60).latency_ms, 25.6,
                   25.7); // 1.5 periods and the blanking.
}

TEST(the_lead_backs_off_at_once_and_recovers_slowly_but_wholly)
{
    struct machine machine = settled((struct machine){0}, DEFAULT_PACING);
    nanos calm = pacer_lead(&machine.pacer);
    machine.work = 6 * MILLISECOND;
    assert_between(machine_run(&machine, 10).missed, 1, 6);

    machine.work = 300 * MICROSECOND;
    machine_run(&machine, 1);
    assert_between(pacer_lead(&machine.pacer), 6 * MILLISECOND, HZ(60));
    assert_int_equal(machine_run(&machine, 60).missed, 0);
    assert_between(pacer_lead(&machine.pacer), calm, calm + MICROSECOND);
}

TEST(one_hiccup_costs_under_a_millisecond_of_lead)
{
    struct machine machine = settled((struct machine){0}, DEFAULT_PACING);
    nanos calm = pacer_lead(&machine.pacer);
    machine.now += 50 * MILLISECOND;
    machine_run(&machine, 0.5);
    assert_between(pacer_lead(&machine.pacer) - calm, 1, MILLISECOND);
}

TEST(a_time_in_which_the_driver_was_slow_too_is_soon_forgotten)
{
    struct machine machine = settled((struct machine){0}, DEFAULT_PACING);
    for (int i = 0; i < 40; i++) {
        machine.work = (i % 2 ? 40 : 2) * MILLISECOND;
        machine.driver.notice = 45 * MILLISECOND;
        machine_run(&machine, 0.3);
    }
    machine.work = 300 * MICROSECOND;
    machine.driver.notice = 0;
    machine_run(&machine, 20);
    assert_between(pacer_lead(&machine.pacer), 0, HZ(120));
}

TEST(sudden_load_lowers_the_rate_to_a_divisor_and_it_recovers)
{
    struct machine machine = settled((struct machine){0}, DEFAULT_PACING);
    machine.work = 12 * MILLISECOND;
    assert_int_equal(machine_run(&machine, 1.5).rate_changes, 1);
    struct outcome outcome = machine_run(&machine, 60);
    assert_between(outcome.fps, 29.9, 30.01);
    assert_int_equal(outcome.rate_changes, 0);
    assert_true_speed(outcome);

    machine.work = MILLISECOND;
    outcome = machine_run(&machine, 20);
    assert_int_equal(outcome.rate_changes, 1);
    assert_true_speed(outcome);
    assert_between(machine_run(&machine, 10).fps, 59.99, 60.01);
}

TEST(a_lead_longer_than_a_refresh_does_not_show_frames_early)
{
    struct pacer_options options = {false, {20, 20, 50}};
    struct machine machine = settled((struct machine){0}, options);
    struct outcome outcome = machine_run(&machine, 10);
    assert_between(outcome.fps, 19.99, 20.01);
    assert_between(outcome.worst_prediction, 0, MICROSECOND);
}

TEST(the_rate_never_falls_below_the_floor)
{
    for (int timer = 0; timer <= 1; timer++) {
        struct machine machine =
            settled((struct machine){HZ(59.94), .driver.instant_flips = timer}, DEFAULT_PACING);
        machine.work = 45 * MILLISECOND;
        machine_run(&machine, 5);
        struct outcome outcome = machine_run(&machine, 60);
        assert_between(outcome.fps, 19.9, 20.05);
        assert_true_speed(outcome);
    }
}

TEST(on_a_timer_the_rate_moves_in_whole_frames_a_second)
{
    struct machine machine =
        settled((struct machine){HZ(75), .driver.instant_flips = true}, DEFAULT_PACING);
    machine.work = 10500 * MICROSECOND; // Half of a 47th of a second is 10.6 ms.
    machine_run(&machine, 5);
    struct outcome outcome = machine_run(&machine, 30);
    assert_between(outcome.fps, 46.99, 47.01);
    assert_true_speed(outcome);

    machine.work = MILLISECOND;
    machine_run(&machine, 10);
    assert_between(machine_run(&machine, 10).fps, 74.99, 75.01);
}

TEST(max_fps_takes_the_nearest_rate_that_is_not_above_it)
{
    const struct {
        double hz;
        bool timer;
        int max_fps;
        double expected;
    } cases[] = {{144, false, 60, 48}, {120, false, 60, 60}, {60.004, false, 60, 60.004},
                 {60, false, 500, 60}, {75, true, 60, 60},   {60, false, 10, 20}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct machine machine =
            settled((struct machine){HZ(cases[i].hz), .driver.instant_flips = cases[i].timer},
                    (struct pacer_options){true, {cases[i].max_fps, 20, 50}});
        struct outcome outcome = machine_run(&machine, 20);
        assert_between(outcome.fps, cases[i].expected - 0.02, cases[i].expected + 0.02);
        assert_true_speed(outcome);
    }
}

TEST(a_load_that_fits_only_while_the_rate_is_low_causes_little_hunting)
{
    struct machine machine = settled((struct machine){0}, DEFAULT_PACING);
    int changes = 0;
    for (int step = 0; step < 3000; step++) {
        machine.work = (machine.pacer.governor.step == 1 ? 10 : 5) * MILLISECOND;
        changes += machine_run(&machine, 0.1).rate_changes;
    }
    assert_between(changes, 3, 20); // With fixed patience it would be over 200.
}

TEST(bad_timestamps_disturb_neither_speed_nor_period)
{
    const int spacings[] = {1, 2, 50};
    for (int fault = TIMES_ZERO; fault <= TIMES_IN_THE_FUTURE; fault++) {
        for (int i = 0; i < COUNT_OF(spacings); i++) {
            struct machine machine = settled((struct machine){.driver.timestamp_fault = fault,
                                                              .driver.fault_every = spacings[i]},
                                             DEFAULT_PACING);
            struct outcome outcome = machine_run(&machine, 30);
            assert_int_equal(outcome.fewest_ticks, 1);
            assert_int_equal(outcome.most_ticks, 1);
            assert_int_equal(outcome.missed, 0);
            assert_between(machine.pacer.clock.period, HZ(60) - 100, HZ(60) + 100);
        }
    }
}

TEST(a_wrapping_sequence_and_a_clock_of_great_age_go_unnoticed)
{
    struct machine machine = settled((struct machine){.driver.first_sequence = UINT32_MAX - 1000,
                                                      .now = INT64_MAX - 3600 * SECOND},
                                     DEFAULT_PACING);
    struct outcome outcome = machine_run(&machine, 30);
    assert_between(machine.pacer.clock.sequence, 1, 2000);
    assert_int_equal(machine.pacer.clock.source, TIMING_VBLANK);
    assert_int_equal(outcome.most_ticks, 1);
    assert_int_equal(outcome.missed, 0);
}

TEST(a_suspend_is_noticed_once)
{
    struct suspend_watch watch = {0};
    assert_false(suspend_has_passed(&watch, 10 * SECOND, 500 * SECOND)); // One before we started.
    assert_false(suspend_has_passed(&watch, 11 * SECOND, 501 * SECOND + MILLISECOND));
    assert_true(suspend_has_passed(&watch, 12 * SECOND, 900 * SECOND));
    assert_false(suspend_has_passed(&watch, 13 * SECOND, 901 * SECOND));
}

TEST(a_draft_takes_the_painting_out_of_a_slow_machines_lag)
{
    struct machine slow = {.work = 3 * MILLISECOND, .work_jitter = MILLISECOND};
    struct machine plain = settled(slow, DEFAULT_PACING);
    slow.work_after_draft = MILLISECOND;
    struct machine drafting = settled(slow, DEFAULT_PACING);
    struct outcome outcome = machine_run(&drafting, 10);
    assert_int_equal(outcome.drafts, outcome.frames);
    assert_int_equal(outcome.missed, 0);
    assert_between(machine_run(&plain, 10).latency_ms - outcome.latency_ms, 3, 4);
}

TEST(no_draft_is_made_where_it_gains_nothing_or_has_no_room)
{
    const struct {
        nanos work;
        struct pacer_options options;
    } cases[] = {
        {300 * MICROSECOND, DEFAULT_PACING},
        {5 * MILLISECOND, DEFAULT_PACING},
        {2 * MILLISECOND, {true, {0, 20, 20}}},
        {2 * MILLISECOND, {false, {0, 20, 50}}},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        struct machine machine =
            settled((struct machine){.work = cases[i].work, .work_after_draft = 100 * MICROSECOND},
                    cases[i].options);
        assert_int_equal(machine_run(&machine, 10).drafts, 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(game_time_follows_the_scanouts_at_any_refresh_rate),
        cmocka_unit_test(near_60_hz_each_flip_shows_one_whole_tick),
        cmocka_unit_test(the_period_is_learned_from_the_timestamps),
        cmocka_unit_test(a_draft_takes_the_painting_out_of_a_slow_machines_lag),
        cmocka_unit_test(no_draft_is_made_where_it_gains_nothing_or_has_no_room),
        cmocka_unit_test(a_short_stall_is_made_up_and_a_long_one_is_dropped),
        cmocka_unit_test(a_modeset_or_an_excused_frame_causes_no_jump_and_no_miss),
        cmocka_unit_test(instant_flips_are_paced_from_a_timer_whether_or_not_they_are_counted),
        cmocka_unit_test(finding_out_that_flips_are_instant_gains_the_game_no_time),
        cmocka_unit_test(late_input_more_than_halves_the_wait),
        cmocka_unit_test(the_lead_backs_off_at_once_and_recovers_slowly_but_wholly),
        cmocka_unit_test(one_hiccup_costs_under_a_millisecond_of_lead),
        cmocka_unit_test(a_time_in_which_the_driver_was_slow_too_is_soon_forgotten),
        cmocka_unit_test(sudden_load_lowers_the_rate_to_a_divisor_and_it_recovers),
        cmocka_unit_test(a_lead_longer_than_a_refresh_does_not_show_frames_early),
        cmocka_unit_test(the_rate_never_falls_below_the_floor),
        cmocka_unit_test(on_a_timer_the_rate_moves_in_whole_frames_a_second),
        cmocka_unit_test(max_fps_takes_the_nearest_rate_that_is_not_above_it),
        cmocka_unit_test(a_load_that_fits_only_while_the_rate_is_low_causes_little_hunting),
        cmocka_unit_test(bad_timestamps_disturb_neither_speed_nor_period),
        cmocka_unit_test(a_wrapping_sequence_and_a_clock_of_great_age_go_unnoticed),
        cmocka_unit_test(a_suspend_is_noticed_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
