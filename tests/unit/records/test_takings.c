// The takings by day and by game, what they cost the disk, and this week's scores.
#include "till.h"

#include "records/filing.h"

#define HEADER                                                                                     \
    "date,coins,money,plays,currency,coins_slot_1,coins_slot_2,coins_slot_3,coins_slot_4,"         \
    "service_credits"

// Closes the archive. The caller frees the text.
static char *stored_csv(const char *cabinet)
{
    archive_close(&archive);
    struct ledger_files files;
    ledger_files_open(&files, &driver->disk.store);
    struct bytes csv;
    FILE *file = open_memstream(&csv.data, &csv.size);
    takings_write_csv(files.ledger, driver->settings.coins_currency, cabinet, file);
    fclose(file);
    ledger_files_close(&files);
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
    set_clock(NOON(MONDAY + 2));
    coin_at(NOON(MONDAY + 2), 2);
    play("maze");
    char *csv = stored_csv("Bar");
    assert_string_equal(
        csv,
        HEADER ",coins_maze,money_maze,plays_maze,coins_boulders,money_boulders,plays_boulders,"
               "note,cabinet\r\n"
               ",1,0.00,0,GBP,1,0,0,0,0,0,0.00,0,0,0.00,0,from before there were dates,\"Bar\"\r\n"
               "2027-01-04,1,1.00,3,GBP,0,1,0,0,0,1,0.67,2,0,0.33,1,,\"Bar\"\r\n"
               ",2,0.40,0,GBP,0,0,2,0,0,0,0.00,0,0,0.00,0,not dated: the clock was wrong or "
               "missing; between 2027-01-04 and 2027-01-06,\"Bar\"\r\n"
               "2027-01-06,1,0.20,1,GBP,0,0,1,0,0,3,0.50,1,0,0.00,0,,\"Bar\"\r\n");
    free(csv);
}

TEST(a_cabinets_name_stays_text_in_the_csv)
{
    start_at(NOON(MONDAY));
    coin_at(NOON(MONDAY), 0);
    char *csv = stored_csv("=1+1, \"Joe's\" %s");
    assert_contains(csv, ",\"'=1+1, \"\"Joe's\"\" %s\"\r\n");
    free(csv);
}

TEST(the_menu_has_recent_days_and_any_number_of_games)
{
    start_at(NOON(MONDAY - 1));
    for (int game = 0; game < 100; game++) {
        char id[GAME_ID_SIZE];
        snprintf(id, sizeof id, "game-%d", game);
        move_clock(NOON(game < 70 ? MONDAY - 1 : MONDAY));
        play(id);
    }
    play("game-0");
    archive.wants_takings = true;
    tick(SECONDS(1));
    const struct takings *takings = &archive.takings;
    assert_int_equal(takings_sum(takings, MONDAY - 7, MONDAY - 1).plays, 70);
    assert_int_equal(takings_sum(takings, MONDAY, MONDAY).plays, 31);
    assert_int_equal(takings->game_count, 100);
    assert_string_equal(takings->games[99].id, "game-99");
    assert_int_equal(takings->games[0].ever.plays, 2);
    assert_int_equal(takings->games[0].this_week.plays, 1);
    archive_close(&archive);
}

TEST(a_reset_outlasts_a_restart_and_takes_nothing_from_the_lifetime)
{
    start_at(NOON(MONDAY));
    coin_at(NOON(MONDAY), 0);
    restart_at(NOON(MONDAY + 1));
    coin_at(NOON(MONDAY + 1), 0);
    archive.records.books.period = (struct counters){0};
    coin_at(NOON(MONDAY + 1), 0);
    archive_close(&archive);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS], 3);
    assert_int_equal(stored_books().period.counts[COUNTER_COINS], 1);
}

// It is switched on each day, stays on past midnight, and has ten games played on either side.
TEST(ten_years_of_a_busy_bar_stay_under_five_megabytes)
{
    struct ledger *ledger = ledger_create(NULL);
    struct random random = random_seeded(3);
    int64_t cabinet = ledger_random_id(), run = 0;
    static struct shift shift = {.is_dated = true, .game_count = 10};
    for (int i = 0; i < 2 * 3653; i++) {
        run = i % 2 == 0 ? ledger_random_id() : run + 1;
        shift.id = run;
        shift.day = MONDAY + (i + 1) / 2;
        for (int value = 0; value < BOOKS_VALUES; value++) {
            shift.change.values[value] = random_between(&random, 0, 30000);
        }
        shift.change.period = shift.change.lifetime;
        for (int game = 0; game < shift.game_count; game++) {
            shift.games[game] = (struct shift_game){"boulders", {100, 10000, 100}};
        }
        ledger->revision += 1000;
        ledger_write_shift(ledger, cabinet, &shift);
    }
    struct bytes file = ledger_bytes(ledger);
    print_message("# %zu bytes\n", file.size);
    assert_in_range(file.size, 1000000, 5000000);
    free(file.data);
    ledger_destroy(ledger);
}

TEST(a_coin_and_an_idle_day_are_small_writes)
{
    struct simulated_disk *disk = &driver->disk.files;
    charge_money();
    start_at(NOON(MONDAY));
    coin_at(NOON(MONDAY), 0);
    long before = disk->bytes_written;
    coin_at(NOON(MONDAY), 0);
    long for_coin = disk->bytes_written - before;
    before = disk->bytes_written;
    for (int second = 0; second < DAY; second++) {
        move_clock(wall.utc + 1);
        books_count(&archive.records.books, COUNTER_SECONDS_ON);
        archive.ticks += SECONDS(1) - 1;
        tick(1);
    }
    print_message("# a coin: %ld bytes; an idle day: %ld\n", for_coin,
                  disk->bytes_written - before);
    assert_in_range(for_coin, 1, 10000);
    assert_in_range(disk->bytes_written - before, 1, 1500000);
    archive_close(&archive);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_SECONDS_ON], DAY);

    start_at(wall.utc);
    before = archive.round->files.ledger->revision;
    settings_read_text(&driver->settings, "same.ini", "", 0);
    tick(SECONDS(1));
    assert_int_equal(archive.round->files.ledger->revision, before);
    archive_close(&archive);
}

static const struct score_table *week_table(void)
{
    static struct scores week;
    week.count = 0;
    contests_week(&driver->cabinet->archive.records.contests, &week);
    return scores_of(&week, "relay");
}

static void go_to_day(int64_t time)
{
    driver->machine.clock.utc = driver->machine.clock.local = time;
    driver_run(driver, 1);
}

TEST(this_weeks_table_lasts_until_monday_and_follows_corrections)
{
    driver_set(driver, "scores.weekly=on");
    switch_on("first");
    go_to_day(MONDAY * DAY + HOUR);
    for (int points = 100; points <= 300; points += 100) {
        play_for_points(points);
        wait_for("title", 120);
    }
    struct archive *own = &driver->cabinet->archive;
    archive_rename_score(own, week_table()->rows[1], "BOB");
    archive_remove_score(own, stored_table("relay").rows[0]);
    driver_stop(driver);
    assert_string_equal(stored_table("relay").rows[0].initials, "BOB");
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), 2);

    switch_on("second");
    go_to_day(MONDAY * DAY - 4 * HOUR);
    go_to_day(NOON(MONDAY + 6));
    assert_int_equal(week_table()->count, 2);
    assert_string_equal(week_table()->rows[0].initials, "BOB");
    go_to_day(NOON(MONDAY + 7));
    assert_int_equal(week_table()->count, 0);
    assert_int_equal(stored_table("relay").count, 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(the_csv_has_a_row_a_day_and_says_what_it_cannot_date),
        CABINET_TEST(a_cabinets_name_stays_text_in_the_csv),
        CABINET_TEST(the_menu_has_recent_days_and_any_number_of_games),
        CABINET_TEST(a_reset_outlasts_a_restart_and_takes_nothing_from_the_lifetime),
        CABINET_TEST(ten_years_of_a_busy_bar_stay_under_five_megabytes),
        CABINET_TEST(a_coin_and_an_idle_day_are_small_writes),
        CABINET_TEST(this_weeks_table_lasts_until_monday_and_follows_corrections),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
