// The takings by day and by game, with good clocks and bad ones.
#include "bar_prices.h"

#include "cabinet/records/filing.h"

#include <flipcade/base/memory.h>
#include <stdlib.h>

#define HOUR INT64_C(3600)
#define DAY (24 * HOUR)
#define MONDAY 20822 // 4 January 2027
#define NOON(day) ((day)*DAY + 12 * HOUR)
#define HEADER                                                                                     \
    "date,coins,money,plays,currency,coins_slot_1,coins_slot_2,coins_slot_3,coins_slot_4,"         \
    "service_credits"

static struct archive archive;
static int64_t clock_time;

static void tick(void)
{
    archive_set_time(&archive, clock_time);
    archive_tick(&archive);
}

static void start_at(int64_t time)
{
    archive_open(&archive, &driver->disk.store, true, &driver->settings);
    clock_time = time;
    tick();
}

static void restart_at(int64_t time)
{
    archive_close(&archive);
    start_at(time);
}

static void coin_at(int64_t time, int slot)
{
    clock_time = time;
    books_take_coin(&archive.books, &driver->settings, slot);
    archive_changed(&archive, DOCUMENT_BOOKS);
    tick();
}

static void play(const char *game)
{
    books_pay(&archive.books, &driver->settings, 1);
    archive_count_play(&archive, game);
    tick();
}

static int64_t coins_on(int day)
{
    return takings_sum(archive_takings(&archive), day, day).all.coins;
}

// Closes the archive. The caller frees the text.
static char *stored_csv(void)
{
    archive_close(&archive);
    struct takings *takings = takings_read(&driver->disk.store, &driver->error);
    assert_non_null(takings);
    struct bytes csv;
    FILE *file = open_memstream(&csv.data, &csv.size);
    takings_write_csv(takings, driver->settings.coins_currency, file);
    fclose(file);
    free(takings);
    return csv.data;
}

TEST(the_csv_has_a_row_a_day_and_says_what_it_cannot_date)
{
    start_at(0);
    coin_at(0, 0);
    charge_money();
    restart_at(NOON(MONDAY));
    coin_at(NOON(MONDAY), 1);
    play("maze");
    play("maze");
    restart_at(NOON(MONDAY) + HOUR);
    play("boulders");
    restart_at(0);
    coin_at(5, 2);
    restart_at(0);
    coin_at(5, 2);
    coin_at(NOON(MONDAY + 2), 2);
    play("maze");
    char *csv = stored_csv();
    assert_string_equal(
        csv,
        HEADER ",coins_maze,money_maze,plays_maze,coins_boulders,money_boulders,plays_boulders,"
               "note\r\n"
               ",1,0.00,0,GBP,1,0,0,0,0,0,0.00,0,0,0.00,0,from before there were dates\r\n"
               "2027-01-04,1,1.00,3,GBP,0,1,0,0,0,1,0.67,2,0,0.33,1,\r\n"
               ",2,0.40,0,GBP,0,0,2,0,0,0,0.00,0,0,0.00,0,not dated: the clock was wrong or "
               "missing; between 2027-01-04 and 2027-01-06\r\n"
               "2027-01-06,1,0.20,1,GBP,0,0,1,0,0,3,0.50,1,0,0.00,0,\r\n");
    free(csv);
}

TEST(a_day_begins_at_the_chosen_hour_and_summer_time_does_not_bring_it_back)
{
    driver_set(driver, "books.day_starts=4");
    start_at(NOON(MONDAY));
    coin_at((MONDAY + 1) * DAY + 4 * HOUR - 1, 0);
    coin_at((MONDAY + 1) * DAY + 4 * HOUR, 0);
    coin_at((MONDAY + 1) * DAY + 3 * HOUR, 0);
    assert_int_equal(coins_on(MONDAY), 1);
    assert_int_equal(coins_on(MONDAY + 1), 2);
    assert_int_equal(first_day_of_week(MONDAY + 6), MONDAY);
    archive_close(&archive);
}

TEST(a_clock_that_begins_every_boot_at_the_same_time_is_not_trusted_until_it_is_set)
{
    start_at(NOON(MONDAY));
    coin_at(NOON(MONDAY) + 5 * HOUR, 0);
    restart_at(NOON(MONDAY));
    for (; clock_time < NOON(MONDAY) + 6 * HOUR; clock_time += 20) {
        tick();
    }
    coin_at(clock_time, 0);
    assert_int_equal(coins_on(NO_DAY), 1);
    coin_at(NOON(MONDAY + 1), 0);
    assert_int_equal(coins_on(MONDAY), 1);
    assert_int_equal(coins_on(MONDAY + 1), 1);
    archive_close(&archive);
}

TEST(a_clock_that_goes_back_is_trusted_if_the_operator_set_it)
{
    start_at(NOON(MONDAY));
    coin_at(NOON(MONDAY), 0);
    coin_at(NOON(MONDAY - 100), 0);
    assert_int_equal(coins_on(NO_DAY), 1);
    archive_confirm_time(&archive);
    coin_at(NOON(MONDAY - 100), 0);
    restart_at(NOON(MONDAY - 99));
    coin_at(clock_time, 0);
    assert_int_equal(takings_sum(archive_takings(&archive), MONDAY - 100, MONDAY - 99).all.coins,
                     2);
    assert_int_equal(coins_on(MONDAY), 1);
    archive_close(&archive);
}

TEST(a_leap_into_the_future_that_is_taken_back_loses_its_dates)
{
    start_at(NOON(MONDAY));
    coin_at(NOON(MONDAY), 0);
    coin_at(NOON(MONDAY + 3000), 0);
    coin_at(NOON(MONDAY + 3001), 0);
    coin_at(NOON(MONDAY + 2), 0);
    assert_int_equal(coins_on(NO_DAY), 2);
    assert_int_equal(coins_on(MONDAY), 1);
    assert_int_equal(coins_on(MONDAY + 2), 1);
    archive_close(&archive);
}

TEST(what_is_taken_while_the_books_cannot_be_read_has_no_date)
{
    for (int restarts = 0; restarts <= 1; restarts++) {
        memory_store_empty(&driver->disk);
        start_at(NOON(MONDAY));
        coin_at(NOON(MONDAY), 0);
        coin_at(NOON(MONDAY), 0);
        archive_close(&archive);
        simulated_disk_protect(&driver->disk.files, STATE_FOLDER "/books", false, false);
        start_at(NOON(MONDAY + 1));
        coin_at(NOON(MONDAY + 1), 0);
        if (restarts) {
            archive_close(&archive);
        }
        simulated_disk_protect(&driver->disk.files, STATE_FOLDER "/books", true, true);
        if (restarts) {
            start_at(NOON(MONDAY + 2));
        }
        for (int i = 0; i < SECONDS(4); i++) {
            tick();
        }
        coin_at(NOON(MONDAY + 2), 0);
        assert_int_equal(coins_on(MONDAY), 2);
        assert_int_equal(coins_on(NO_DAY), 1);
        assert_int_equal(coins_on(MONDAY + 2), 1);
        archive_close(&archive);
    }
}

static int64_t sum_of_coins_column(const char *csv, int *dated_rows)
{
    int64_t sum = 0;
    for (const char *row = strchr(csv, '\n') + 1; *row; row = strchr(row, '\n') + 1) {
        sum += strtoll(strchr(row, ',') + 1, NULL, 10);
        *dated_rows += row[0] != ',';
    }
    return sum;
}

TEST(two_years_are_kept_even_if_every_day_begins_without_a_clock)
{
    start_at(0);
    // The tables are filled in memory, and saved once.
    driver->disk.delay = INT32_MAX;
    for (int day = 0; day < 900; day++) {
        coin_at(0, 0);
        coin_at(NOON(MONDAY + day), 0);
    }
    int dated_rows = 0;
    char *csv = stored_csv();
    assert_int_equal(sum_of_coins_column(csv, &dated_rows), 1800);
    assert_in_range(dated_rows, 2 * 366, 900);
    free(csv);
}

TEST(the_days_add_up_whatever_the_clock_and_the_power_do)
{
    struct random random = random_seeded(17);
    charge_money();
    start_at(NOON(MONDAY));
    for (int step = 0; step < 600; step++) {
        int64_t times[] = {0, clock_time + random_between(&random, -100, 100) * DAY,
                           NOON(MONDAY + step / 10), clock_time + 1};
        coin_at(times[random_between(&random, 0, 3)], step % 3);
        if (archive.books.credits > 0) {
            play(step % 2 ? "maze" : "boulders");
        }
        if (random_one_in(&random, 20)) {
            driver->disk.files.failing_call =
                driver->disk.files.calls + random_between(&random, 1, 80);
            driver->disk.files.keeps_failing = true;
            archive_close(&archive);
            memory_store_cut_power(&driver->disk, &random);
            start_at(clock_time);
        }
    }
    struct meters all = takings_sum(archive_takings(&archive), NO_DAY, LAST_DAY);
    assert_int_equal(all.all.money, archive.books.lifetime.counts[COUNTER_MONEY]);
    assert_int_equal(all.all.plays, archive.books.lifetime.counts[COUNTER_PLAYS]);
    int dated_rows = 0;
    char *csv = stored_csv();
    assert_int_equal(sum_of_coins_column(csv, &dated_rows),
                     stored_books().lifetime.counts[COUNTER_COINS]);
    assert_true(dated_rows > 10);
    free(csv);
}

TEST(a_coin_writes_the_days_only_when_it_is_the_first_of_its_day)
{
    charge_money();
    start_at(NOON(MONDAY));
    coin_at(NOON(MONDAY), 0);
    for (int i = 0; i < SECONDS(1); i++) {
        tick();
    }
    long writes = driver->disk.files.file_syncs;
    coin_at(NOON(MONDAY) + 1, 0);
    assert_int_equal(driver->disk.files.file_syncs, writes + 1);
    archive_close(&archive);
}

TEST(the_fullest_days_fit_their_document)
{
    struct takings *takings = allocate(sizeof *takings);
    struct draft *draft = allocate(sizeof *draft);
    union meter_values most;
    for (int i = 0; i < METER_COUNT; i++) {
        most.values[i] = COUNTER_LIMIT;
    }
    for (int game = 0; game < MAX_GAMES; game++) {
        game_meters_find(&takings->games, (char[]){(char)('a' + game), '\0'});
    }
    for (int i = 0; i < MAX_READINGS; i++) {
        takings_add_reading(takings, (struct reading){LAST_DAY, most.meters});
    }
    document_print(&days_document, takings, draft);
    assert_int_equal(
        document_parse(&days_document, takings, (struct bytes){draft->text, draft->size}),
        COPY_GOOD);
    free(takings);
    free(draft);
}

static const struct score_table *week_table(void)
{
    return scores_of(&driver->cabinet->archive.week.scores, "relay");
}

TEST(this_weeks_table_lasts_until_monday_and_follows_corrections)
{
    driver_set(driver, "scores.weekly=on");
    switch_on("first");
    archive_set_time(&driver->cabinet->archive, NOON(MONDAY));
    for (int points = 100; points <= 300; points += 100) {
        play_for_points(points);
        wait_for("title", 120);
    }
    struct archive *own = &driver->cabinet->archive;
    archive_rename_score(own, "relay", week_table()->rows[1], "BOB");
    archive_remove_score(own, "relay", stored_table("relay").rows[0]);
    driver_stop(driver);
    assert_string_equal(stored_table("relay").rows[0].initials, "BOB");
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), 2);

    switch_on("second");
    archive_set_time(&driver->cabinet->archive, NOON(MONDAY + 6));
    assert_int_equal(week_table()->count, 2);
    assert_string_equal(week_table()->rows[0].initials, "BOB");
    archive_set_time(&driver->cabinet->archive, NOON(MONDAY + 7));
    assert_int_equal(week_table()->count, 0);
    assert_int_equal(stored_table("relay").count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(the_csv_has_a_row_a_day_and_says_what_it_cannot_date),
        CABINET_TEST(a_day_begins_at_the_chosen_hour_and_summer_time_does_not_bring_it_back),
        CABINET_TEST(
            a_clock_that_begins_every_boot_at_the_same_time_is_not_trusted_until_it_is_set),
        CABINET_TEST(a_clock_that_goes_back_is_trusted_if_the_operator_set_it),
        CABINET_TEST(a_leap_into_the_future_that_is_taken_back_loses_its_dates),
        CABINET_TEST(what_is_taken_while_the_books_cannot_be_read_has_no_date),
        CABINET_TEST(two_years_are_kept_even_if_every_day_begins_without_a_clock),
        CABINET_TEST(the_days_add_up_whatever_the_clock_and_the_power_do),
        CABINET_TEST(a_coin_writes_the_days_only_when_it_is_the_first_of_its_day),
        CABINET_TEST(the_fullest_days_fit_their_document),
        CABINET_TEST(this_weeks_table_lasts_until_monday_and_follows_corrections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
