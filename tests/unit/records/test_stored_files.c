// A state folder that misbehaves: files that cannot be read, are newer or are copied in, and a disk
// that fills.
#include "cabinet_test.h"

#include <flipcade/base/hash.h>
#include <flipcade/base/warnings.h>
#include <stdio.h>

// Longer than the time between two looks at the folder.
#define A_WHILE 4

static const char *const used_files[] = {"books", "books.previous", "scores", "game.save"};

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

static uint64_t hash_of_used_files(void)
{
    uint64_t sum = 0;
    for (int i = 0; i < COUNT_OF(used_files); i++) {
        sum += hash_of(used_files[i]);
    }
    return sum;
}

static void let_read(bool may_read)
{
    for (int i = 0; i < COUNT_OF(used_files); i++) {
        simulated_disk_protect(&driver->disk.files, path_join(STATE_FOLDER, used_files[i]).text,
                               may_read, may_read);
    }
}

static void put_sealed(const char *name, const char *text)
{
    char file[512];
    int size =
        snprintf(file, sizeof file, "%scrc %08x\n", text, crc32_bytes(0, text, strlen(text)));
    memory_store_put(&driver->disk, name, file, size);
}

// Leaves 5 coins, a score of 300 and a game in progress, and then earns 2 coins and a score of 200
// while none of that can be read.
static void earn_while_unreadable(void)
{
    switch_on("first");
    insert_coins(5);
    play_and_leave(300);
    start_game(TOY_RELAY, 1);
    tap(ACTION_FIRE);
    driver_stop(driver);

    let_read(false);
    uint64_t before = hash_of_used_files();
    warnings_clear(NULL);
    switch_on("second");
    assert_screen("title");
    insert_coins(2);
    play_and_leave(200);
    assert_int_equal(hash_of_used_files(), before);
    assert_int_equal(warnings_count("books") + warnings_count("scores"), 2);
}

static void assert_all_is_taken_up(void)
{
    assert_int_equal(stored_coins(), 7);
    assert_int_equal(stored_table("relay").count, 2);
    assert_replay_proves("relay", stored_table("relay").rows[0]);
    assert_replay_proves("relay", stored_table("relay").rows[1]);
    assert_int_equal(memory_store_count(&driver->disk, KEPT_DAMAGED), 0);
}

TEST(unreadable_files_are_left_and_taken_up_when_they_can_be_read)
{
    earn_while_unreadable();
    let_read(true);
    run_seconds(A_WHILE);
    assert_all_is_taken_up();
    assert_int_equal(memory_store_count(&driver->disk, MEANWHILE), 0);
    assert_int_equal(warnings_count("books") + warnings_count("scores"), 0);
    driver_kill(driver);
    switch_on("third");
    assert_screen("paused");
    assert_int_equal(cabinet_summary(driver->cabinet).scores[0], 100);
}

TEST(what_was_earned_meanwhile_is_added_once_wherever_the_power_goes)
{
    bool was_cut = true;
    for (int call = 1; was_cut; call++) {
        memory_store_empty(&driver->disk);
        earn_while_unreadable();
        driver_kill(driver);
        let_read(true);
        assert_all_is_taken_up();

        switch_on("third");
        struct simulated_disk *files = &driver->disk.files;
        files->failing_call = files->calls + call;
        files->keeps_failing = true;
        driver_run(driver, 5);
        was_cut = files->calls >= files->failing_call;
        driver_kill(driver);
        struct random random = random_seeded(call);
        memory_store_cut_power(&driver->disk, &random);
        switch_on("fourth");
        driver_run(driver, 5);
        assert_all_is_taken_up();
        assert_int_equal(memory_store_count(&driver->disk, MEANWHILE), 0);
        driver_kill(driver);
    }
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

TEST(newer_scores_leave_no_replays_behind_and_lose_none)
{
    put_sealed("scores", "flipcade scores 99\nsomething new\n");
    memory_store_put(&driver->disk, "relay-00000001.replay", "theirs", 6);
    switch_on("boot");
    for (int game = 1; game <= 30; game++) {
        play_and_leave(100 * game);
    }
    start_game(TOY_RELAY, 1);
    assert_non_null(stored("game.save").data);
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), 1);
}

TEST(files_that_are_copied_into_a_running_cabinet_lose_nothing)
{
    driver_set(driver, "coins.free_play=off");
    switch_on("boot");
    insert_coins(3);
    play_and_leave(200);
    start_game(TOY_RELAY, 1);
    tap(ACTION_FIRE);
    put_sealed("books", "flipcade books 2\ncredits 0 0\ncoins 500 500\n");
    put_sealed("scores", "flipcade scores 1\nrelay ABC 900 1 1 00000000\n");
    put_sealed("menu", "flipcade menu 1\nsound.volume=15\n");
    memory_store_put(&driver->disk, "game.save", "somebody's game", 15);
    insert_coins(1);
    run_seconds(A_WHILE);
    tap(ACTION_DOWN);

    assert_int_equal(stored_coins(), 501);
    assert_int_equal(stored_books().credits, 2);
    assert_int_equal(driver->settings.sound_volume, 15);
    struct score_table table = stored_table("relay");
    assert_int_equal(table.count, 3);
    assert_string_equal(table.rows[0].initials, "ABC");
    assert_replay_proves("relay", table.rows[1]);
    assert_replay_proves("relay", table.rows[2]);
    assert_int_equal(stored("game.save").size, 15);
    assert_int_equal(memory_store_count(&driver->disk, "books.replaced-"), 1);
}

TEST(an_unreadable_file_that_is_copied_in_loses_no_coin)
{
    warnings_clear(NULL);
    switch_on("boot");
    insert_coins(3);
    put_sealed("books", "flipcade books 2\ncoins 500 500\n");
    simulated_disk_protect(&driver->disk.files, STATE_FOLDER "/books", false, false);
    insert_coins(2);
    struct error warning;
    int index = 0;
    do {
        assert_true(warnings_get(index++, &warning));
    } while (!strstr(warning.text, "books.replaced-"));
    struct bytes own = stored(strstr(warning.text, "books.replaced-"));
    assert_non_null(memmem(own.data, own.size, "\ncoins 5 5\n", 11));

    simulated_disk_protect(&driver->disk.files, STATE_FOLDER "/books", true, true);
    run_seconds(A_WHILE);
    assert_int_equal(stored_coins(), 502);
}

TEST(a_damaged_file_that_is_copied_in_is_kept_and_the_good_one_comes_back)
{
    switch_on("boot");
    insert_coins(3);
    for (int has_good_crc = 0; has_good_crc <= 1; has_good_crc++) {
        put_sealed("books", "flipcade books 1\ncredits -1 0\n");
        stored("books").data[0] ^= !has_good_crc;
        uint64_t damaged = hash_of("books");
        run_seconds(2 * A_WHILE);
        assert_int_equal(hash_of("books" KEPT_DAMAGED), damaged);
        assert_non_null(stored("books").data);
        assert_int_equal(stored_coins(), 3);
    }
}

static bool starts_with(const char *name, const char *text)
{
    return stored(name).size >= strlen(text) && memcmp(stored(name).data, text, strlen(text)) == 0;
}

TEST(documents_are_written_in_the_oldest_version_that_holds_them)
{
    switch_on("boot");
    insert_coins(1);
    play_and_leave(100);
    assert_true(starts_with("books", "flipcade books 1\ncredits 0 0\ncoins 1 1\ncoins_slot_1 1 1\n"
                                     "coins_slot_2 0 0\ncoin_jams 0 0\n"));
    assert_true(starts_with("scores", "flipcade scores 1\n"));

    struct archive *archive = &driver->cabinet->archive;
    books_take_coin(&archive->books, &driver->settings, 3);
    archive->scores.tables[0].rows[0].player = 3;
    archive_changed(archive, DOCUMENT_SCORES);
    driver_stop(driver);
    assert_true(starts_with("books", "flipcade books 2\n"));
    assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS_SLOT_4], 1);
    assert_true(starts_with("scores", "flipcade scores 2\n"));
}

TEST(counters_are_read_by_name_and_unknown_ones_are_kept)
{
    put_sealed("books", "flipcade books 2\ntickets 9 4\nplays 2 1\ncoins 5 5\n");
    switch_on("boot");
    insert_coins(1);
    assert_int_equal(stored_coins(), 6);
    assert_int_equal(stored_books().period.counts[COUNTER_PLAYS], 1);
    assert_non_null(memmem(stored("books").data, stored("books").size, "\ntickets 9 4\n", 13));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(unreadable_files_are_left_and_taken_up_when_they_can_be_read),
        CABINET_TEST(what_was_earned_meanwhile_is_added_once_wherever_the_power_goes),
        CABINET_TEST(a_save_that_can_be_read_but_not_changed_goes_on),
        CABINET_TEST(the_last_good_save_stays_and_is_offered_on_a_disk_that_takes_no_more),
        CABINET_TEST(a_full_disk_removes_nothing_and_adds_nothing_to_an_old_save),
        CABINET_TEST(a_folder_that_cannot_be_made_at_first_gets_everything_later),
        CABINET_TEST(newer_scores_leave_no_replays_behind_and_lose_none),
        CABINET_TEST(files_that_are_copied_into_a_running_cabinet_lose_nothing),
        CABINET_TEST(an_unreadable_file_that_is_copied_in_loses_no_coin),
        CABINET_TEST(a_damaged_file_that_is_copied_in_is_kept_and_the_good_one_comes_back),
        CABINET_TEST(documents_are_written_in_the_oldest_version_that_holds_them),
        CABINET_TEST(counters_are_read_by_name_and_unknown_ones_are_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
