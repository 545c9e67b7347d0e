// A state folder that misbehaves: files that cannot be read, are newer or are copied in, and a disk
// that fills.
#include "base/memory.h"
#include "base/warnings.h"
#include "sealed.h"

#include <stdlib.h>

// Longer than the time between two looks at the folder.
#define A_WHILE 4
#ifdef __SANITIZE_ADDRESS__
#define BYTE_STRIDE 53
#else
#define BYTE_STRIDE 5
#endif

static void play_and_leave(int points)
{
    play_for_points(points);
    wait_for("title", 120);
}

static void insert_coins(int count)
{
    for (int i = 0; i < count; i++) {
        tap(ACTION_COIN);
        run_seconds(1);
    }
}

static int64_t stored_coins(void)
{
    return stored_books().lifetime.counts[COUNTER_COINS];
}

static uint64_t hash_of(const char *name)
{
    assert_non_null(stored(name).data);
    return hash_bytes(HASH_START, stored(name).data, stored(name).size);
}

static struct bytes copy_of(const char *name)
{
    struct bytes file = stored(name);
    return (struct bytes){memcpy(allocate(file.size), file.data, file.size), file.size};
}

// Leaves 5 coins and a score of 300, with a price and a PIN that were set in the menu.
static void trade(void)
{
    switch_on("first");
    assert_true(
        settings_menu_choose(&driver->settings, SETTING_coins_free_play, "off", &driver->error));
    archive_changed(&driver->cabinet->archive, PART_MENU);
    lock_set_pin(&driver->cabinet->service.lock, "4711");
    insert_coins(5);
    play_and_leave(300);
}

static void assert_is_paid_and_locked_as_it_was(void)
{
    assert_false(driver->settings.coins_free_play);
    assert_true(pin_matches("4711", driver->cabinet->archive.records.lock.pin));
    assert_false(driver_shows(driver, "PLEASE TELL THE OWNER"));
}

static void assert_is_in_doubt(void)
{
    assert_false(driver->settings.coins_free_play);
    assert_true(driver_shows(driver, "PLEASE TELL THE OWNER"));
    tap(ACTION_SERVICE);
    assert_screen("pin");
    assert_true(driver_shows(driver, "pin = off"));
    tap(ACTION_START);
}

TEST(either_file_cut_or_corrupted_anywhere_costs_nothing)
{
    trade();
    driver_stop(driver);
    struct bytes good = copy_of(LEDGER_FILE), harmed = copy_of(LEDGER_FILE);
    int noticed = 0;
    // Most of a page is empty, and harm to that is no test.
    for (size_t at = 0, turn = 0; at < good.size; at++) {
        if (good.data[at] == 0 ? at % 499 != 0 : at % BYTE_STRIDE != 0) {
            continue;
        }
        const char *name = ++turn % 3 ? LEDGER_FILE : SPARE_FILE;
        memory_store_empty(&driver->disk);
        memory_store_put(&driver->disk, LEDGER_FILE, good.data, good.size);
        memory_store_put(&driver->disk, SPARE_FILE, good.data, good.size);
        harmed.data[at] ^= (char)(1 << turn % 8);
        memory_store_put(&driver->disk, name, harmed.data, turn % 10 ? good.size : at);
        harmed.data[at] = good.data[at];

        static struct archive archive;
        archive_open(&archive, &driver->disk.store, true, &driver->settings);
        assert_int_equal(archive.records.books.lifetime.counts[COUNTER_COINS], 5);
        assert_int_equal(archive.records.books.credits, 4);
        assert_int_equal(scores_of(&archive.records.scores, "relay")->rows[0].points, 300);
        assert_string_equal(archive.records.menu, "coins.free_play=off\n");
        assert_memory_equal(archive.records.lock.pin, memmem(good.data, good.size, "$6$", 3), 95);
        archive_close(&archive);
        assert_null(archive.problem);
        noticed += memory_store_count(&driver->disk, KEPT_DAMAGED);
    }
    assert_true(noticed > 50);
    free(good.data);
    free(harmed.data);
}

TEST(damage_after_a_power_cut_costs_the_last_minutes_coins_at_most)
{
    trade();
    insert_coins(100);
    driver_kill(driver);
    memory_store_put(&driver->disk, LEDGER_FILE, "", 0);
    warnings_clear(NULL);
    switch_on("second");
    assert_is_paid_and_locked_as_it_was();
    assert_int_equal(warnings_count(STORED_FILES), 1);
    assert_in_range(stored_coins(), 105 - 60, 105);
}

TEST(a_file_that_is_harmed_or_deleted_under_a_running_cabinet_is_written_again)
{
    trade();
    memory_store_put(&driver->disk, LEDGER_FILE, "junk", 4);
    insert_coins(1);
    simulated_disk_delete(&driver->disk.files, STATE_FOLDER "/" SPARE_FILE);
    run_seconds(A_WHILE);
    assert_int_equal(stored(LEDGER_FILE KEPT_DAMAGED).size, 4);
    simulated_disk_delete(&driver->disk.files, STATE_FOLDER "/" LEDGER_FILE);
    assert_int_equal(stored_coins(), 6);
}

TEST(with_both_files_damaged_it_is_neither_free_nor_open_until_the_owner_has_been)
{
    trade();
    driver_stop(driver);
    memory_store_put(&driver->disk, LEDGER_FILE, "a", 1);
    memory_store_put(&driver->disk, SPARE_FILE, "b", 1);
    for (int start = 0; start < 2; start++) {
        switch_on("again");
        assert_is_in_doubt();
        insert_coins(1);
        driver_stop(driver);
    }
    assert_int_equal(stored_books().credits, 2);
    assert_int_equal(memory_store_count(&driver->disk, KEPT_DAMAGED), 2);

    driver_set(driver, "cabinet.pin=off");
    switch_on("mended");
    assert_true(driver_shows(driver, "The stored prices"));
    tap(ACTION_SERVICE);
    assert_screen("service");
    tap(ACTION_START);
    assert_false(driver_shows(driver, "PLEASE TELL THE OWNER"));
}

TEST(what_is_earned_while_files_are_unreadable_is_added_once_wherever_the_power_goes)
{
    bool was_cut = true;
    for (int call = 1; was_cut; call += 5) {
        memory_store_empty(&driver->disk);
        trade();
        driver_stop(driver);
        bool are_both = call % 2;
        let_use(LEDGER_FILE, false);
        let_use(SPARE_FILE, !are_both);
        uint64_t before = hash_of(LEDGER_FILE);
        switch_on("second");
        (are_both ? assert_is_in_doubt : assert_is_paid_and_locked_as_it_was)();
        insert_coins(2);
        play_and_leave(200);
        assert_int_equal(hash_of(LEDGER_FILE), before);
        assert_int_equal(warnings_count(LEDGER_FILE), 1);

        let_use(LEDGER_FILE, true);
        struct simulated_disk *files = &driver->disk.files;
        files->failing_call = files->calls + call;
        files->keeps_failing = true;
        run_seconds(A_WHILE);
        was_cut = files->calls >= files->failing_call;
        if (was_cut) {
            driver_kill(driver);
            struct random random = random_seeded(call);
            memory_store_cut_power(&driver->disk, &random);
            switch_on("third");
        }
        files->failing_call = 0;
        run_seconds(A_WHILE);
        assert_is_paid_and_locked_as_it_was();
        assert_int_equal(warnings_count(LEDGER_FILE), 0);
        assert_int_equal(stored_coins(), 7);
        assert_int_equal(driver->cabinet->archive.records.books.credits, 5);
        assert_replay_proves("relay", stored_table("relay").rows[0]);
        assert_replay_proves("relay", stored_table("relay").rows[1]);
        driver_kill(driver);
    }
}

TEST(a_ledger_that_can_be_read_but_not_changed_goes_on)
{
    trade();
    simulated_disk_protect(&driver->disk.files, STATE_FOLDER "/" LEDGER_FILE, true, false);
    insert_coins(1);
    simulated_disk_delete(&driver->disk.files, STATE_FOLDER "/" SPARE_FILE);
    assert_int_equal(stored_coins(), 6);
}

TEST(a_save_that_can_be_read_but_not_changed_goes_on)
{
    switch_on("first");
    start_game(TOY_RELAY, 1);
    tap(ACTION_FIRE);
    driver_stop(driver);
    simulated_disk_protect(&driver->disk.files, STATE_FOLDER "/game.save", true, false);
    switch_on("second");
    tap(ACTION_START);
    wait_for("playing", 5);
    run_seconds(2);
    tap(ACTION_DOWN);
    assert_replay_proves("relay", stored_table("relay").rows[0]);
    assert_null(archive_problem(&driver->cabinet->archive));
}

TEST(the_last_good_save_stays_and_is_offered_on_a_disk_that_takes_no_more)
{
    for (int fault = 0; fault < 3; fault++) {
        memory_store_empty(&driver->disk);
        switch_on("first");
        start_game(TOY_RELAY, 1);
        tap_times(ACTION_FIRE, 5);
        run_seconds(10);
        uint64_t save = hash_of("game.save");
        driver->disk.files.size_limit = fault == 0 ? stored("game.save").size : 0;
        driver->disk.disk_full = fault == 1;
        driver->disk.files.is_read_only = fault == 2;
        run_seconds(60);
        // A small write that succeeds does not mean that all is well.
        insert_coins(1);
        assert_non_null(archive_problem(&driver->cabinet->archive));
        driver_stop(driver);
        assert_int_equal(hash_of("game.save"), save);

        switch_on("second");
        assert_screen("paused");
        assert_int_equal(cabinet_summary(driver->cabinet).scores[0], 500);
        driver_stop(driver);
    }
}

TEST(a_full_disk_removes_nothing_and_adds_nothing_to_an_old_save)
{
    switch_on("first");
    for (int game = 1; game <= TABLE_ROWS; game++) {
        play_and_leave(100 * game);
    }
    start_game(TOY_RELAY, 1);
    tap_times(ACTION_FIRE, 20);
    run_seconds(1);
    driver->disk.disk_full = true;
    uint64_t before = simulated_disk_hash(&driver->disk.files, STATE_FOLDER, "none");
    tap(ACTION_DOWN);
    wait_for("title", 120);
    play_and_leave(3000);
    assert_int_equal(simulated_disk_hash(&driver->disk.files, STATE_FOLDER, "none"), before);

    driver->disk.disk_full = false;
    run_seconds(A_WHILE);
    assert_null(archive_problem(&driver->cabinet->archive));
    assert_int_equal(stored_table("relay").rows[1].points, 2000);
    for (int rank = 0; rank < TABLE_ROWS; rank++) {
        assert_replay_proves("relay", stored_table("relay").rows[rank]);
    }
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), TABLE_ROWS);
}

TEST(a_folder_that_cannot_be_made_at_first_gets_everything_later)
{
    simulated_disk_put(&driver->disk.files, STATE_FOLDER, (struct bytes){"a file", 6});
    switch_on("boot");
    assert_string_equal(archive_problem(&driver->cabinet->archive), "the state folder is missing");
    insert_coins(3);
    play_and_leave(100);
    simulated_disk_delete(&driver->disk.files, STATE_FOLDER);
    run_seconds(A_WHILE);
    assert_null(archive_problem(&driver->cabinet->archive));
    assert_int_equal(stored_coins(), 3);
    assert_replay_proves("relay", stored_table("relay").rows[0]);
}

TEST(a_newer_ledger_is_left_untouched_and_so_are_its_replays)
{
    trade();
    driver_stop(driver);
    stored(LEDGER_FILE).data[63] = stored(SPARE_FILE).data[63] = 99; // SQLite's user_version.
    uint64_t before = hash_of(LEDGER_FILE) + hash_of(SPARE_FILE);
    switch_on("boot");
    assert_is_in_doubt();
    insert_coins(1);
    play_and_leave(100);
    assert_contains(archive_problem(&driver->cabinet->archive), "newer");
    driver_stop(driver);
    assert_int_equal(hash_of(LEDGER_FILE) + hash_of(SPARE_FILE), before);
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), 1);
}

TEST(another_ledger_that_is_copied_into_a_running_cabinet_loses_nothing)
{
    trade();
    driver_stop(driver);
    struct bytes other = copy_of(LEDGER_FILE);
    memory_store_empty(&driver->disk);
    switch_on("boot");
    insert_coins(3);
    play_and_leave(200);
    start_game(TOY_RELAY, 1);
    tap(ACTION_FIRE);
    memory_store_put(&driver->disk, "game.save", "somebody's game", 15);
    for (int time = 1; time <= 2; time++) {
        memory_store_put(&driver->disk, LEDGER_FILE, other.data, other.size);
        insert_coins(1);
    }
    free(other.data);
    tap(ACTION_DOWN);

    assert_int_equal(stored_coins(), 10);
    assert_is_paid_and_locked_as_it_was();
    struct score_table table = stored_table("relay");
    assert_int_equal(table.count, 3);
    assert_replay_proves("relay", table.rows[1]);
    assert_replay_proves("relay", table.rows[2]);
    assert_int_equal(stored("game.save").size, 15);
}

TEST(a_state_folder_in_memory_is_named_as_not_saving)
{
    driver->disk.store.is_in_memory = true;
    switch_on("boot");
    tap(ACTION_SERVICE);
    assert_true(driver_shows(driver, "NOT SAVING: the state folder is in memory"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(either_file_cut_or_corrupted_anywhere_costs_nothing),
        CABINET_TEST(damage_after_a_power_cut_costs_the_last_minutes_coins_at_most),
        CABINET_TEST(a_file_that_is_harmed_or_deleted_under_a_running_cabinet_is_written_again),
        CABINET_TEST(with_both_files_damaged_it_is_neither_free_nor_open_until_the_owner_has_been),
        CABINET_TEST(
            what_is_earned_while_files_are_unreadable_is_added_once_wherever_the_power_goes),
        CABINET_TEST(a_ledger_that_can_be_read_but_not_changed_goes_on),
        CABINET_TEST(a_save_that_can_be_read_but_not_changed_goes_on),
        CABINET_TEST(the_last_good_save_stays_and_is_offered_on_a_disk_that_takes_no_more),
        CABINET_TEST(a_full_disk_removes_nothing_and_adds_nothing_to_an_old_save),
        CABINET_TEST(a_folder_that_cannot_be_made_at_first_gets_everything_later),
        CABINET_TEST(a_newer_ledger_is_left_untouched_and_so_are_its_replays),
        CABINET_TEST(another_ledger_that_is_copied_into_a_running_cabinet_loses_nothing),
        CABINET_TEST(a_state_folder_in_memory_is_named_as_not_saving),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
