// The long hauls: a day in an arcade with the real games, where crowds press anything between quiet
// spells, and the longest game. SOAK_HOURS=720 makes the day a month.
#include "cabinet/parts.h"
#include "driver.h"
#include "real_games.h"
#include "toy_games.h"

#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "unit.h"

#define FIRST_MORNING 1767600000 // In January 2026.
#define HOUR SECONDS(3600)
// The plain build runs the whole day. ASan is three times as slow.
#ifdef __SANITIZE_ADDRESS__
#define USUAL_HOURS 8
#else
#define USUAL_HOURS 24
#endif

static struct driver *driver;
static struct random dice;
static int64_t coins;
static unsigned played; // A bit for each mode.

static size_t heap_in_use(void)
{
    struct mallinfo2 heap = mallinfo2();
    return heap.uordblks + heap.hblkhd;
}

// Leaves out the simulated disk, which fills with replays.
static long long resident_kilobytes(void)
{
    char line[128] = "";
    FILE *file = fopen("/proc/self/statm", "re");
    assert_non_null(fgets(line, sizeof line, file));
    fclose(file);
    struct span words = span_of(line);
    span_take(&words, ' ');
    long long pages = 0;
    assert_true(span_to_number(span_take(&words, ' '), 0, INT32_MAX, &pages));
    return (pages * getpagesize() - (long long)simulated_disk_resident(&driver->disk.files)) / 1024;
}

static void toggle(int seat, enum action action)
{
    driver_hold(driver, seat, action, !driver->cabinet->controls.seats[seat].buttons[action].down);
}

static void meddle(bool as_operator)
{
    int seat = random_between(&dice, 0, MAX_PLAYERS - 1);
    if (random_one_in(&dice, 5)) {
        toggle(seat, random_between(&dice, ACTION_UP, ACTION_FIRE));
    }
    if (random_one_in(&dice, 20)) {
        driver_send(driver,
                    (struct control_event){random_between(&dice, CONTROL_STICK, CONTROL_POINT),
                                           .player = seat, .x = random_between(&dice, -50, 300),
                                           .y = random_between(&dice, -50, 300)});
    }
    if (random_one_in(&dice, SECONDS(90))) {
        driver_tap_as(driver, seat, ACTION_START);
    }
    if (random_one_in(&dice, SECONDS(60))) {
        coins += driver->cabinet->coin_door.testing == 0; // The operator's test coins do not count.
        driver_tap_as(driver, seat, ACTION_COIN);
    }
    if (random_one_in(&dice, SECONDS(900))) {
        driver_send(driver, (struct control_event){CONTROL_UNPLUGGED, .player = seat});
    }
    if (as_operator && random_one_in(&dice, SECONDS(20))) {
        driver_tap(driver, ACTION_SERVICE);
    }
}

static void run_an_hour(int hour)
{
    while (driver->cabinet->clock < (int64_t)(hour + 1) * HOUR) {
        if (driver->cabinet->clock % HOUR < HOUR * 2 / 3) {
            meddle(hour % 6 == 1);
        }
        driver_set_clock(driver, FIRST_MORNING + driver->cabinet->clock / TICKS_PER_SECOND);
        driver->machine.tall = hour % 2 == 0;
        driver_run(driver, 1);
        if (driver->cabinet->play.live) {
            const struct lineup *lineup = &driver->cabinet->lineup;
            played |=
                1U << (lineup_find(lineup, driver->cabinet->stage.session.mode) - lineup->offers);
        }
        if (random_one_in(&dice, 200)) {
            driver_describe(driver, hour % 2 ? 427 : 240, hour % 2 ? 240 : 427);
            assert_int_equal(driver->scene->dropped, 0);
        }
    }
}

static void check_every_replay(const struct records *records)
{
    int count = 0;
    const struct catalogue *catalogue = &driver->cabinet->lineup.catalogue;
    for (int place = 0; place < records->scores.count + records->contests.count; place++) {
        const struct score_table *table =
            place < records->scores.count
                ? &records->scores.tables[place]
                : &records->contests.items[place - records->scores.count].standings;
        for (const struct score *row = table->rows; row < table->rows + table->count; row++) {
            char name[STORE_NAME_SIZE];
            replay_file_name(name, score_replay(table, row).table.text, row->replay);
            struct replay_outcome outcome;
            assert_true(replay_verify(memory_store_get(&driver->disk, name), catalogue->types,
                                      catalogue->count, &outcome, &driver->error));
            assert_int_equal(outcome.status.scores[row->player], row->points);
            count++;
        }
    }
    assert_in_range(memory_store_count(&driver->disk, ".replay"), 1, count);
}

TEST(a_day_of_random_input_leaves_memory_flat_and_the_records_true)
{
    long long hours = USUAL_HOURS;
    const char *wanted = getenv("SOAK_HOURS");
    assert_true(!wanted || span_to_number(span_of(wanted), 24, 10000, &hours));
    dice = random_seeded(8);
    driver = driver_create(real_games(), real_game_count());
    driver_set(driver, "coins.free_play=off");
    assert_true(driver_start(driver, "boot"));

    long long settled = resident_kilobytes();
    size_t heap = 0;
    for (int hour = 0; hour < hours; hour++) {
        run_an_hour(hour);
        heap = hour == 0 ? heap_in_use() : heap; // The text libraries set up on first use.
        // The ledger gains a page now and then, as its tables fill.
        assert_true(heap_in_use() < heap + (64 << 10) + hour * 100);
        // By then the tables are full, and each buffer has been touched as far as it will be.
        settled = hour == 3 ? resident_kilobytes() : settled;
    }
    long long growth = resident_kilobytes() - settled;
#ifndef __SANITIZE_ADDRESS__ // It keeps all that SQLite frees.
    assert_true(growth < 1024);
#endif

    const struct records *records = driver_stored_records(driver);
    struct books books = records->books;
    assert_int_equal(books.lifetime.counts[COUNTER_COINS], coins);
    assert_in_range(books.lifetime.counts[COUNTER_SECONDS_ON], hours * 3600 - 1200, hours * 3600);
    assert_true(books.lifetime.counts[COUNTER_PLAYS] > 100);
    assert_int_equal(played, (1U << driver->cabinet->lineup.count) - 1);
    check_every_replay(records);
    print_message("%lld plays, %lld coins; resident memory changed by %lld kB after hour 4\n",
                  (long long)books.lifetime.counts[COUNTER_PLAYS], (long long)coins, growth);
    driver_destroy(driver);
}

TEST(eight_hours_of_the_worst_input_fit_in_a_replay)
{
    const struct game_type *type = toy_games[TOY_TEAM];
    const struct game_content *content = &(struct game_content){0};
    struct game_options options = {
        .seats = FIRST_SEATS(2), .rules_version = 1, .first_level = 1, .lives = 1};
    struct error error;
    struct session session;
    struct recorder recorder;
    session_init(&session);
    recorder_init(&recorder);
    assert_true(session_start(&session, type, type->modes[0], &options, content, &error));
    recorder_begin(&recorder, &session, content);
    for (int tick = 0; tick < 8 * HOUR; tick++) {
        struct game_input input;
        memset(&input, tick % 2 ? HELD_UP : HELD_LEFT, sizeof input);
        session_step(&session, &input, &(struct game_output){0});
        recorder_add(&recorder, &session, &input);
    }
    struct bytes file = recorder_snapshot(&recorder, &session);
    struct replay_outcome outcome;
    assert_true(replay_verify(file, &type, 1, &outcome, &error));
    assert_int_equal(outcome.ticks, 8 * HOUR);
    assert_in_range(file.size, 60000000, REPLAY_MAX_SIZE);
    recorder_finish(&recorder);
    session_finish(&session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_day_of_random_input_leaves_memory_flat_and_the_records_true),
        cmocka_unit_test(eight_hours_of_the_worst_input_fit_in_a_replay),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
