// An evening of play on a simulated disk: repeated with each file operation failing in turn, and
// with a thousand power cuts.
#include "base/warnings.h"
#include "sealed.h"

#include <stdio.h>
#include <stdlib.h>

#define EVENING_TICKS SECONDS(24)
#define CUTS_PER_DISK 20

// An evening repeats the same few saves many times, so a sample of its calls meets every step of
// each. With EVERY_CALL set in the environment all of them fail in turn, which takes minutes.
#ifdef __SANITIZE_ADDRESS__
#define CALL_STRIDE 211
#define POWER_CUTS 100
#else
#define CALL_STRIDE (getenv("EVERY_CALL") ? 1 : 23)
#define POWER_CUTS 1000
#endif
// The scores that fill the table at first. Any game beats them.
#define OLD_POINTS 50

// What the cabinet holds in memory at one tick.
struct moment {
    int64_t coins, plays;
    int credits;
    struct score_table table;
    bool is_playing;
    int64_t game_ticks;
};

static struct moment history[TICKS_PER_SECOND]; // The last second, in a ring.
static int64_t ticks;

static struct moment now(void)
{
    const struct archive *archive = &driver->cabinet->archive;
    const char *screen = cabinet_screen_name(driver->cabinet);
    return (struct moment){archive->records.books.lifetime.counts[COUNTER_COINS],
                           archive->records.books.lifetime.counts[COUNTER_PLAYS],
                           archive->records.books.credits,
                           *scores_of(&archive->records.scores, "relay"),
                           strcmp(screen, "playing") == 0 || strcmp(screen, "paused") == 0,
                           cabinet_summary(driver->cabinet).ticks};
}

static void start_history(void)
{
    for (int i = 0; i < TICKS_PER_SECOND; i++) {
        history[i] = now();
    }
}

static struct moment a_second_ago(void)
{
    return history[ticks % TICKS_PER_SECOND];
}

// A player who feeds coins, starts whatever is offered, and scores for a second or two.
static void play_one_tick(void)
{
    bool is_playing = strcmp(cabinet_screen_name(driver->cabinet), "playing") == 0;
    bool has_had_enough = now().game_ticks > SECONDS(1) + now().plays % 5 * 20;
    driver_hold(driver, 0, ACTION_COIN, ticks % 100 < 3);
    driver_hold(driver, 0, ACTION_START, !is_playing && ticks % (now().is_playing ? 100 : 10) == 0);
    driver_hold(driver, 0, ACTION_FIRE, is_playing && ticks % 20 == 5);
    driver_hold(driver, 0, ACTION_DOWN, is_playing && has_had_enough && ticks % 10 == 7);
    driver_run(driver, 1);
    history[ticks++ % TICKS_PER_SECOND] = now();
}

static void set_up_used_cabinet(void)
{
    memory_store_empty(&driver->disk);
    warnings_clear(NULL);
    driver_set(driver, "coins.free_play=off");
    driver_set(driver, "coins.max_credits=99");
    driver_set(driver, "game.offer=relay");
    ticks = 0;
    static struct records records = {.cabinet = 1000};
    static struct bytes ledger_file;
    for (uint32_t id = 1; id <= TABLE_ROWS; id++) {
        score_table_enter(scores_edit(&records.scores, "relay"),
                          (struct score){OLD_POINTS, 1, 0, "OLD", id});
        char name[STORE_NAME_SIZE];
        replay_file_name(name, "relay", id);
        memory_store_put(&driver->disk, name, "old", 3);
    }
    if (!ledger_file.data) {
        struct ledger *ledger = ledger_create(NULL);
        static struct shift shift = {1000, .change.lifetime.counts[COUNTER_COINS] = 1000};
        ledger_write(ledger, &records, ALL_PARTS);
        ledger_write_shift(ledger, records.cabinet, &shift);
        ledger_file = ledger_bytes(ledger);
        ledger_destroy(ledger);
    }
    memory_store_put(&driver->disk, LEDGER_FILE, ledger_file.data, ledger_file.size);
    memory_store_put(&driver->disk, SPARE_FILE, ledger_file.data, ledger_file.size);
}

static void assert_replays_match_table(void)
{
    struct score_table table = stored_table("relay");
    assert_int_equal(table.count, TABLE_ROWS);
    for (int rank = 0; rank < TABLE_ROWS; rank++) {
        char name[STORE_NAME_SIZE];
        replay_file_name(name, "relay", table.rows[rank].replay);
        assert_non_null(stored(name).data);
        if (table.rows[rank].points != OLD_POINTS) {
            assert_replay_proves("relay", table.rows[rank]);
        }
    }
    // This also shows that no game is in the table twice.
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), TABLE_ROWS);
}

// Starts the cabinet, which must hold all that it did at `oldest`, and no more than at `newest`.
static void assert_starts_between(struct moment oldest, struct moment newest)
{
    static char boot_id[16];
    static int boots;
    snprintf(boot_id, sizeof boot_id, "%d", ++boots);
    warnings_clear(NULL);
    driver->setup.seed = boots; // Or two games could be the very same.
    switch_on(boot_id);
    struct moment found = now();
    assert_in_range(found.coins, oldest.coins, newest.coins);
    assert_in_range(found.plays, oldest.plays, newest.plays);
    for (int rank = 0; rank < TABLE_ROWS; rank++) {
        assert_in_range(found.table.rows[rank].points, oldest.table.rows[rank].points,
                        newest.table.rows[rank].points);
    }
    if (oldest.is_playing && newest.is_playing && oldest.plays == newest.plays) {
        assert_true(found.is_playing);
        assert_in_range(found.game_ticks, oldest.game_ticks, newest.game_ticks);
    }
    assert_int_equal(found.credits, found.coins - 1000 - found.plays);
    driver_run(driver, 1 + driver->disk.delay);
    assert_replays_match_table();
    assert_int_equal(memory_store_count(&driver->disk, KEPT_DAMAGED), 0);
    assert_int_equal(
        warnings_count(STORED_FILES) + warnings_count("saving") + warnings_count("lock"), 0);
}

// Of what the ledger holds, and of the other files.
static uint64_t folder_hash(void)
{
    const struct records *records = stored_records();
    struct score_table table = *scores_of(&records->scores, "relay");
    uint64_t hash = hash_bytes(HASH_START, &records->books, sizeof records->books);
    return hash_bytes(hash, table.rows, sizeof table.rows) +
           simulated_disk_hash(&driver->disk.files, STATE_FOLDER, "/ledger");
}

// Returns what the cabinet held a second before the first failure.
static struct moment play_evening(long failing_call, bool keeps_failing)
{
    set_up_used_cabinet();
    driver->disk.files.failing_call = failing_call;
    driver->disk.files.keeps_failing = keeps_failing;
    switch_on("evening");
    start_history();
    struct moment safe = {.coins = 1000};
    while (ticks < EVENING_TICKS) {
        if (ticks > TICKS_PER_SECOND && driver->disk.files.calls < failing_call) {
            safe = a_second_ago();
        }
        play_one_tick();
    }
    return safe;
}

static long calls_in_evening;
static uint64_t hash_of_evening;
static struct moment end_of_evening;

static void play_good_evening(void)
{
    play_evening(0, false);
    end_of_evening = now();
    driver_stop(driver);
    calls_in_evening = driver->disk.files.calls;
    hash_of_evening = folder_hash();
    assert_true(end_of_evening.plays >= 3 && end_of_evening.table.rows[1].points > OLD_POINTS);
    assert_replays_match_table();
}

TEST(any_one_failed_operation_leaves_no_trace)
{
    play_good_evening();
    print_message("# %ld operations\n", calls_in_evening);
    for (long call = 1; call <= calls_in_evening; call += CALL_STRIDE) {
        play_evening(call, false);
        driver_stop(driver);
        if (folder_hash() != hash_of_evening) {
            fail_test("the files differ after operation %ld failed", call);
        }
    }
}

TEST(a_disk_that_fails_from_any_operation_on_keeps_what_it_had)
{
    play_good_evening();
    for (long call = 1; call <= calls_in_evening; call += CALL_STRIDE) {
        struct moment safe = play_evening(call, true);
        driver_stop(driver);
        driver->disk.files.failing_call = 0;
        assert_starts_between(safe, end_of_evening);
        driver_stop(driver);
    }
}

TEST(a_disk_that_fails_from_any_operation_on_is_caught_up_with_when_it_is_mended)
{
    play_good_evening();
    for (long call = 1; call <= calls_in_evening; call += CALL_STRIDE) {
        play_evening(call, true);
        driver->disk.files.failing_call = 0;
        driver_stop(driver);
        if (folder_hash() != hash_of_evening) {
            fail_test("the files differ after failures from operation %ld on", call);
        }
    }
}

TEST(a_thousand_power_cuts_lose_nothing_older_than_a_second)
{
    struct random random = random_seeded(11);
    int games_restored = 0, cuts_at_game_over = 0;
    for (int cut = 0; cut < POWER_CUTS; cut++) {
        if (cut % CUTS_PER_DISK == 0) {
            driver_stop(driver);
            set_up_used_cabinet();
            // Each round of saving takes up to a tenth of a second.
            driver->disk.delay = random_between(&random, 0, 6);
            switch_on("first");
        }
        start_history();
        for (int left = random_between(&random, 1, SECONDS(5)); left > 0; left--) {
            play_one_tick();
        }
        // Three cuts in four come in the middle of the worker's task.
        struct simulated_disk *files = &driver->disk.files;
        if (!random_one_in(&random, 4)) {
            files->failing_call = files->calls + random_between(&random, 1, 60);
            files->keeps_failing = true;
        }
        while (files->calls < files->failing_call) {
            play_one_tick();
        }
        struct moment oldest = a_second_ago(), newest = now();
        driver_kill(driver);
        memory_store_cut_power(&driver->disk, cut % 2 ? &random : NULL);
        assert_starts_between(oldest, newest);
        cuts_at_game_over += oldest.is_playing && !newest.is_playing;
        games_restored += now().is_playing;
    }
    assert_in_range(games_restored, POWER_CUTS / 10, POWER_CUTS);
    assert_in_range(cuts_at_game_over, POWER_CUTS / 20, POWER_CUTS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(any_one_failed_operation_leaves_no_trace),
        CABINET_TEST(a_disk_that_fails_from_any_operation_on_keeps_what_it_had),
        CABINET_TEST(a_disk_that_fails_from_any_operation_on_is_caught_up_with_when_it_is_mended),
        CABINET_TEST(a_thousand_power_cuts_lose_nothing_older_than_a_second),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
