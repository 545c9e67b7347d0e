// Which clocks are trusted with the takings and the opening hours.
#include "base/warnings.h"
#include "till.h"

// A Monday evening in April 2026: the day on which one systemd was built.
#define SYSTEMD_EPOCH (20570 * DAY + 19 * HOUR + 48 * 60)

TEST(a_day_begins_at_the_chosen_hour_and_summer_time_does_not_bring_it_back)
{
    driver_set(driver, "books.day_starts=4");
    start_at(NOON(MONDAY));
    coin_at((MONDAY + 1) * DAY + 4 * HOUR - 1, 0);
    coin_at((MONDAY + 1) * DAY + 4 * HOUR, 0);
    wall.local -= HOUR;
    coin_at(wall.utc, 0);
    assert_int_equal(coins_on(MONDAY), 1);
    assert_int_equal(coins_on(MONDAY + 1), 2);
    assert_int_equal(first_day_of_week(MONDAY + 6), MONDAY);
    archive_close(&archive);
}

TEST(a_likely_date_that_nobody_has_set_is_not_believed)
{
    driver_set(driver, "cabinet.opening_hours=9-17");
    driver->machine.clock = (struct wall_clock){SYSTEMD_EPOCH, SYSTEMD_EPOCH, SYSTEMD_EPOCH};
    switch_on("boot");
    assert_false(driver_wait_for(driver, "closed", 300));
    assert_int_equal(driver->cabinet->archive.calendar.today, NO_DAY);
    assert_int_equal(warnings_count("clock"), 1);

    driver->machine.clock.source = CLOCK_WAS_SET;
    wait_for("closed", 2);
    assert_int_equal(warnings_count("clock"), 0);
}

TEST(a_flat_battery_that_begins_every_boot_at_one_time_is_found_out)
{
    start_at(NOON(MONDAY));
    coin_at(NOON(MONDAY) + 5 * HOUR, 0);
    for (int boot = 0; boot < 2; boot++) {
        restart_at(NOON(MONDAY));
        coin_at(NOON(MONDAY) + 6 * HOUR, 0);
        set_clock(NOON(MONDAY + 1) + boot);
        coin_at(wall.utc, 0);
    }
    assert_int_equal(coins_on(NO_DAY), 2);
    assert_int_equal(coins_on(MONDAY), 1);
    assert_int_equal(coins_on(MONDAY + 1), 2);
    archive_close(&archive);
}

TEST(five_hours_back_costs_no_date_whether_the_zone_moves_or_the_clock)
{
    start_at(NOON(MONDAY) + 6 * HOUR);
    coin_at(wall.utc, 0);
    wall.local -= 5 * HOUR;
    coin_at(wall.utc, 0);
    restart_at(NOON(MONDAY) + HOUR);
    coin_at(wall.utc, 0);
    set_clock(wall.utc - 5 * HOUR);
    coin_at(wall.utc, 0);
    assert_int_equal(coins_on(MONDAY), 4);
    archive_close(&archive);
}

TEST(a_clock_that_goes_back_by_days_is_trusted_once_it_is_set)
{
    start_at(NOON(MONDAY));
    coin_at(NOON(MONDAY), 0);
    restart_at(NOON(MONDAY - 100));
    coin_at(wall.utc, 0);
    assert_int_equal(coins_on(NO_DAY), 1);
    set_clock(NOON(MONDAY - 100));
    coin_at(wall.utc, 0);
    restart_at(NOON(MONDAY - 99));
    coin_at(wall.utc, 0);
    assert_int_equal(coins_on(MONDAY - 100) + coins_on(MONDAY - 99), 2);
    archive_close(&archive);
}

TEST(a_clock_that_was_set_stays_trusted_until_the_next_boot)
{
    start_at(0);
    set_clock(NOON(MONDAY));
    coin_at(NOON(MONDAY) + HOUR, 0);
    for (int is_new_boot = 0; is_new_boot <= 1; is_new_boot++) {
        archive_close(&archive);
        wall.source = CLOCK_GUESSED;
        wall.booted_at += is_new_boot * HOUR;
        archive_open(&archive, &driver->disk.store, true, &driver->settings);
        coin_at(wall.utc + 30, 0);
        assert_int_equal(coins_on(NO_DAY), is_new_boot);
    }
    archive_close(&archive);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_day_begins_at_the_chosen_hour_and_summer_time_does_not_bring_it_back),
        CABINET_TEST(a_likely_date_that_nobody_has_set_is_not_believed),
        CABINET_TEST(a_flat_battery_that_begins_every_boot_at_one_time_is_found_out),
        CABINET_TEST(five_hours_back_costs_no_date_whether_the_zone_moves_or_the_clock),
        CABINET_TEST(a_clock_that_goes_back_by_days_is_trusted_once_it_is_set),
        CABINET_TEST(a_clock_that_was_set_stays_trusted_until_the_next_boot),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
