// The documents of earlier releases, whole and harmed, and how they come into the ledger.
#include "base/warnings.h"
#include "sealed.h"

#include <stdlib.h>

#define VERSION_1 SOURCE_DIR "/tests/fixtures/version-1"
#define PUB SOURCE_DIR "/tests/fixtures/cabinets-2.1/pub/state"
#define PUB_PIN "7319"

static void put_file(void *context __attribute__((unused)), const char *path)
{
    struct bytes file;
    assert_true(file_read(path, 1 << 20, &file, &driver->error));
    memory_store_put(&driver->disk, basename(path), file.data, file.size);
    free(file.data);
}

static void put_pub(void)
{
    memory_store_empty(&driver->disk);
    folder_visit(PUB, "", put_file, NULL);
    simulated_disk_delete(&driver->disk.files, STATE_FOLDER "/game.save"); // It is no toy game.
    warnings_clear(NULL);
}

static void assert_is_the_pub(void)
{
    const struct records *records = &driver->cabinet->archive.records;
    assert_int_equal(records->books.lifetime.counts[COUNTER_MONEY], 1320);
    assert_int_equal(records->books.period.counts[COUNTER_MONEY], 610);
    assert_int_equal(records->books.credits, 16);
    assert_int_equal(scores_count(&records->scores, NULL), 17);
    assert_int_equal(driver->settings.sound_volume, 60);
    assert_true(pin_matches(PUB_PIN, records->lock.pin));
    assert_int_equal(records->bindings.count, 2);
    assert_int_equal(records->bindings.coin_switches.state, COINS_INHERITED);
}

TEST(what_version_1_stored_still_opens)
{
    folder_visit(VERSION_1, "", put_file, NULL);
    warnings_clear(NULL);
    for (int start = 0; start < 2; start++) {
        switch_on("boot");
        assert_int_equal(warnings_count(STORED_FILES), 0);
        struct score best = stored_table("relay").rows[0];
        assert_string_equal(best.initials, "BAA");
        assert_int_equal(best.points, 400);
        assert_replay_proves("relay", best);
        assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS], 7);
        assert_true(driver_shows(driver, "CREDITS 1 + 1/2"));

        const struct binding *bindings = cabinet_bindings(driver->cabinet)->items;
        assert_int_equal(cabinet_bindings(driver->cabinet)->count, 1);
        assert_string_equal(bindings->model, "1234:5678 Twin encoder");
        assert_int_equal(bindings->player, 1);
        assert_int_equal(bindings->controls[ACTION_UP].kind, RAW_AXIS_HIGH);
        assert_int_equal(bindings->controls[ACTION_FIRE].code, 0x120);

        assert_screen("paused");
        assert_string_equal(cabinet_summary(driver->cabinet).game, "team");
        assert_int_equal(cabinet_summary(driver->cabinet).scores[0], 200);
        driver_stop(driver);
    }
}

TEST(a_calibration_and_a_panel_of_two_devices_come_through)
{
    put_pub();
    switch_on("first");
    driver_stop(driver);
    switch_on("second");
    const struct binding *bindings = cabinet_bindings(driver->cabinet)->items;
    assert_true(bindings[0].is_calibration && bindings[0].calibration.xx == 1.0625F &&
                bindings[0].calibration.x0 == -0.03F && bindings[0].calibration.y0 == 0.04F);
    assert_string_equal(bindings[0].port, "usb-0000:00:14.0-2/input0");
    assert_int_equal(bindings[1].player, 2);
    assert_int_equal(bindings[1].controls[ACTION_COIN].code, 6);
    assert_string_equal(binding_model(&bindings[1], ACTION_COIN), "04d9:1203 Coin door");
}

TEST(an_import_is_whole_and_counts_once_wherever_the_power_goes)
{
    bool was_cut = true;
    for (int call = 1; was_cut; call++) {
        put_pub();
        switch_on("first");
        struct simulated_disk *files = &driver->disk.files;
        files->failing_call = files->calls + call;
        files->keeps_failing = true;
        driver_run(driver, 2);
        was_cut = files->calls >= files->failing_call;
        driver_kill(driver);
        struct random random = random_seeded(call);
        memory_store_cut_power(&driver->disk, &random);

        switch_on("second");
        assert_is_the_pub();
        driver_stop(driver);
        assert_int_equal(memory_store_count(&driver->disk, "/lock"), 0);
        assert_int_equal(memory_store_count(&driver->disk, "/imported/books"), 2);
        assert_null(stored("scores").data);
    }
}

TEST(a_document_cut_or_corrupted_anywhere_falls_back_and_is_kept)
{
    put_pub();
    int size = (int)stored("books").size;
    for (int at = 0; at < 2 * size; at += 3) {
        put_pub();
        struct bytes file = stored("books");
        memory_store_put(&driver->disk, "books.previous", file.data, file.size);
        file.data[at % size] ^= (at < size) << at % 8;
        memory_store_put(&driver->disk, "books", file.data, at < size ? size : at - size);
        switch_on("boot");
        assert_is_the_pub();
        assert_int_equal(warnings_count(STORED_FILES), 1);
        driver_stop(driver);
        assert_non_null(stored("imported/books").data);
    }
}

TEST(what_was_earned_while_a_document_was_unreadable_is_added_once)
{
    for (int is_merged = 0; is_merged <= 1; is_merged++) {
        memory_store_empty(&driver->disk);
        put_sealed("books.previous", is_merged ? "flipcade books 2 merged\ncoins 7 7\n"
                                               : "flipcade books 2\ncoins 5 5\n");
        put_sealed("books.meanwhile", "flipcade books 2\ncoins 2 2\n");
        assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS], 7);
    }
}

TEST(a_damaged_or_unreadable_lock_or_menu_leaves_the_cabinet_neither_open_nor_free)
{
    for (int is_damaged = 0; is_damaged <= 1; is_damaged++) {
        put_pub();
        // The copies before these have an older PIN, and free play.
        put_sealed("menu.previous", "flipcade menu 1\n");
        for (int i = 0; i < 2; i++) {
            stored(i ? "lock" : "menu").data[18] ^= is_damaged;
            let_use(i ? "lock" : "menu", is_damaged);
        }
        for (int start = 0; start < 2; start++) {
            switch_on("boot");
            assert_false(driver->settings.coins_free_play);
            assert_false(lock_judge_try(&driver->cabinet->service.lock, "9053"));
            assert_true(service_is_locked(&driver->cabinet->service));
            assert_true(driver_shows(driver, "PLEASE TELL THE OWNER"));
            driver_stop(driver);
        }
    }
}

TEST(documents_that_cannot_be_read_are_imported_when_they_can)
{
    put_pub();
    const char *const names[] = {"days", "lock", "menu", "scores"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        let_use(names[i], false);
    }
    switch_on("boot");
    run_seconds(4);
    assert_int_equal(driver->cabinet->archive.records.books.credits, 0);
    for (int i = 0; i < COUNT_OF(names); i++) {
        let_use(names[i], true);
    }
    run_seconds(4);
    assert_is_the_pub();
    assert_false(driver_shows(driver, "PLEASE TELL THE OWNER"));
    driver_kill(driver);
    switch_on("next");
    assert_is_the_pub();
}

TEST(a_newer_document_is_left_untouched)
{
    put_sealed("scores", "flipcade scores 99\nsomething new\n");
    switch_on("boot");
    play_for_points(100);
    driver_stop(driver);
    assert_memory_equal(stored("scores").data, "flipcade scores 99\n", 19);
}

TEST(impossible_scores_are_refused_despite_a_good_checksum)
{
    const char *const bodies[] = {
        "maze ABC 0 1 1 00000001\n",       "maze ABC 1000000000 1 1 00000001\n",
        "maze ABC 10 0 1 00000001\n",      "maze ABC 10 1 5 00000001\n",
        "maze AB 10 1 1 00000001\n",       "maze A\"C 10 1 1 00000001\n",
        "../maze ABC 10 1 1 00000001\n",   "maze ABC 10 1 1 1\n",
        "maze ABC 10 1 1 00000001 more\n",
    };
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        char text[128];
        snprintf(text, sizeof text, "flipcade scores 1\nmaze ABC 20 1 1 00000002\n%s", bodies[i]);
        put_sealed("scores", text);
        struct ledger_files files;
        ledger_files_open(&files, &driver->disk.store);
        assert_contains(files.gap.text, "damaged");
        assert_int_equal(sql_number(files.ledger, "SELECT count(*) FROM scores"), 0);
        ledger_files_close(&files);
    }
}

TEST(scores_that_are_copied_in_are_merged_at_the_next_start_each_time)
{
    switch_on("boot");
    play_for_points(200);
    for (int time = 0; time < 2; time++) {
        put_sealed("scores",
                   "flipcade scores 1\nrelay ABC 900 1 1 00000000\ngone XYZ 10 1 1 00000001\n");
        driver_stop(driver);
        switch_on("boot");
        driver_run(driver, 1);
        assert_null(stored("scores").data);
        assert_int_equal(stored_table("relay").count, 2);
        assert_string_equal(stored_table("relay").rows[0].initials, "ABC");
        assert_replay_proves("relay", stored_table("relay").rows[1]);
        assert_int_equal(stored_table("gone").count, 1);
    }
}

TEST(clocks_and_counters_pass_their_32_bit_limits)
{
    const int64_t starts[] = {INT32_MAX - 100, (int64_t)UINT32_MAX - 100, COUNTER_LIMIT - 1};
    driver_set(driver, "coins.free_play=off");
    for (int i = 0; i < COUNT_OF(starts); i++) {
        memory_store_empty(&driver->disk);
        switch_on("boot");
        struct cabinet *cabinet = driver->cabinet;
        cabinet->clock = cabinet->idle_ticks = cabinet->controls.presses = starts[i];
        driver->now = i < 2 ? starts[i] * MILLISECOND : INT64_MAX - 3600 * SECOND;
        for (int counter = 0; counter < COUNTER_COUNT; counter++) {
            cabinet->archive.records.books.lifetime.counts[counter] = starts[i];
        }
        run_seconds(5);
        assert_true(cabinet_is_dimmed(cabinet));
        tap_times(ACTION_COIN, 200);
        play_for_points(500);
        assert_replay_proves("relay", stored_table("relay").rows[0]);
        assert_int_equal(stored_table("relay").rows[0].points, 500);
        assert_int_equal(stored_books().credits, 199);
        assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS],
                         i < 2 ? starts[i] + 200 : COUNTER_LIMIT);
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(what_version_1_stored_still_opens),
        CABINET_TEST(a_calibration_and_a_panel_of_two_devices_come_through),
        CABINET_TEST(an_import_is_whole_and_counts_once_wherever_the_power_goes),
        CABINET_TEST(a_document_cut_or_corrupted_anywhere_falls_back_and_is_kept),
        CABINET_TEST(what_was_earned_while_a_document_was_unreadable_is_added_once),
        CABINET_TEST(a_damaged_or_unreadable_lock_or_menu_leaves_the_cabinet_neither_open_nor_free),
        CABINET_TEST(documents_that_cannot_be_read_are_imported_when_they_can),
        CABINET_TEST(a_newer_document_is_left_untouched),
        CABINET_TEST(impossible_scores_are_refused_despite_a_good_checksum),
        CABINET_TEST(scores_that_are_copied_in_are_merged_at_the_next_start_each_time),
        CABINET_TEST(clocks_and_counters_pass_their_32_bit_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
