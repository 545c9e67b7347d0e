// Power cuts, crashes and failing disks in the middle of a game.
#include "base/memory.h"
#include "cabinet_test.h"
#include "forgery.h"

#include <stdlib.h>

static int64_t game_ticks(void)
{
    return cabinet_summary(driver->cabinet).ticks;
}

// Returns the ticks played.
static int64_t interrupt_a_game(void)
{
    switch_on("first boot");
    start_game(TOY_RELAY, 1);
    tap_times(ACTION_FIRE, 5);
    run_seconds(3);
    int64_t ticks = game_ticks();
    driver_kill(driver);
    return ticks;
}

static void resume(void)
{
    assert_screen("paused");
    tap(ACTION_START);
    wait_for("playing", 2);
}

// Scores once more, ends the game, and checks its replay.
static void finish(void)
{
    int points = toy()->status.scores[0] + TOY_POINTS;
    driver_run(driver, 1);
    tap(ACTION_FIRE);
    tap(ACTION_DOWN);
    assert_int_equal(stored_table("relay").rows[0].points, points);
    assert_replay_proves("relay", stored_table("relay").rows[0]);
}

static void put_save(struct bytes file)
{
    driver_stop(driver);
    memory_store_empty(&driver->disk);
    memory_store_put(&driver->disk, "game.save", file.data, file.size);
}

static struct bytes copy_of_save(void)
{
    struct bytes file = stored("game.save");
    return (struct bytes){memcpy(allocate(file.size), file.data, file.size), file.size};
}

TEST(a_game_comes_back_paused_at_most_a_second_earlier)
{
    int64_t ticks = interrupt_a_game();
    switch_on("second boot");
    assert_true(driver_shows(driver, "WELCOME BACK"));
    assert_in_range(game_ticks(), ticks - SECONDS(1), ticks);
    assert_int_equal(toy()->status.scores[0], 500);
    resume();
    finish();
    assert_int_equal(stored_books().lifetime.counts[COUNTER_PLAYS], 1);
    assert_int_equal(memory_store_count(&driver->disk, "game."), 0);
}

TEST(a_clean_stop_loses_not_one_tick_however_often)
{
    switch_on("boot");
    start_game(TOY_RELAY, 1);
    for (int stop = 0; stop < 3; stop++) {
        driver_run(driver, 37);
        struct cabinet_summary before = cabinet_summary(driver->cabinet);
        driver_stop(driver);
        switch_on("boot");
        assert_int_equal(cabinet_summary(driver->cabinet).state_hash, before.state_hash);
        resume();
    }
    finish();
}

TEST(a_game_that_crashes_the_program_is_not_offered_twice)
{
    interrupt_a_game();
    switch_on("first boot");
    assert_screen("paused");
    driver_kill(driver);
    switch_on("first boot");
    assert_screen("title");
    assert_non_null(stored("game.save.crashed").data);
    assert_null(cabinet_summary(driver->cabinet).game);
}

TEST(further_power_cuts_and_a_much_later_crash_do_not_lose_it)
{
    interrupt_a_game();
    switch_on("second boot");
    driver_kill(driver);
    switch_on("third boot");
    resume();
    run_seconds(11);
    driver_kill(driver);
    switch_on("third boot");
    resume();
    finish();
}

TEST(a_save_cut_or_corrupted_anywhere_gives_its_good_part)
{
    interrupt_a_game();
    struct bytes file = copy_of_save();
    size_t first_block = payload_at(file, BLOCK_INPUTS) - BLOCK_HEAD_SIZE;
    size_t next_block = block_after(file, first_block);
    int64_t good_ticks = 0;
    for (size_t at = 0; at < file.size; at++) {
        if (at == next_block) {
            good_ticks += CHECKPOINT_TICKS;
            next_block = block_after(file, at);
        }
        for (int cut = 0; cut <= 1; cut++) {
            put_save((struct bytes){file.data, cut ? at : file.size});
            stored("game.save").data[at] ^= !cut * 0x10;
            switch_on("second boot");
            if (at < first_block) {
                assert_screen("title");
            } else {
                assert_int_equal(game_ticks(), good_ticks);
                resume();
                finish();
            }
            assert_int_equal(stored("game.save.damaged").data != NULL, !cut || at < first_block);
        }
    }
    free(file.data);
}

TEST(a_save_with_good_checksums_and_impossible_values_is_refused)
{
    interrupt_a_game();
    struct bytes file = copy_of_save();
    const size_t offsets[] = {
        HEADER_AT(LIVES), HEADER_AT(PLAYERS), HEADER_AT(SEED), payload_at(file, BLOCK_INPUTS),
        payload_at(file, BLOCK_INPUTS) + offsetof(struct checkpoint, state_hash)};
    for (int i = 0; i < COUNT_OF(offsets); i++) {
        put_save(file);
        forge_word(stored("game.save"), offsets[i], 1000);
        switch_on("second boot");
        assert_screen("title");
        assert_int_equal(stored("game.save.damaged").size, file.size);
    }
    free(file.data);
}

TEST(a_save_from_other_rules_is_kept)
{
    interrupt_a_game();
    forge_word(stored("game.save"), HEADER_AT(RULES_VERSION), 7);
    switch_on("second boot");
    play_for_points(100);
    assert_non_null(stored("game.save.rules-7").data);
}

TEST(a_newer_save_is_left_untouched_and_games_are_still_saved)
{
    interrupt_a_game();
    forge_word(stored("game.save"), HEADER_AT(VERSION), REPLAY_VERSION + 1);
    struct bytes newer = copy_of_save();
    interrupt_a_game();
    switch_on("second boot");
    resume();
    finish();
    assert_int_equal(stored("game.save").size, newer.size);
    assert_memory_equal(stored("game.save").data, newer.data, newer.size);
    free(newer.data);
}

TEST(a_named_game_first_concludes_the_interrupted_one)
{
    interrupt_a_game();
    driver->setup.start_game = toy_games[TOY_TEAM];
    switch_on("second boot");
    assert_screen("playing");
    driver_run(driver, 1);
    assert_int_equal(stored_table("relay").rows[0].points, 500);
    assert_replay_proves("relay", stored_table("relay").rows[0]);
}

TEST(a_full_disk_does_not_stop_play_and_is_caught_up_with)
{
    switch_on("boot");
    start_game(TOY_RELAY, 1);
    driver->disk.disk_full = true;
    tap(ACTION_COIN);
    run_seconds(30);
    tap(ACTION_SERVICE);
    assert_true(driver_shows(driver, "NOT SAVING: the disk is full"));
    tap(ACTION_START);
    resume();
    tap(ACTION_FIRE);
    tap(ACTION_DOWN);
    assert_screen("highlight");
    assert_in_range(driver->disk.jobs, 1, 50);

    driver->disk.disk_full = false;
    run_seconds(75);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS], 1);
    assert_replay_proves("relay", stored_table("relay").rows[0]);
}

TEST(a_slow_disk_only_delays)
{
    switch_on("boot");
    driver->disk.delay = SECONDS(10);
    play_for_points(300);
    run_seconds(21);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_PLAYS], 1);
    assert_replay_proves("relay", stored_table("relay").rows[0]);
}

TEST(with_no_store_everything_works_from_memory)
{
    driver->setup.store = NULL;
    switch_on("boot");
    play_for_points(300);
    wait_for("best-game", 120);
    wait_for("title", 12);
    assert_int_equal(cabinet_summary(driver->cabinet).scores[0], 300);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_game_comes_back_paused_at_most_a_second_earlier),
        CABINET_TEST(a_clean_stop_loses_not_one_tick_however_often),
        CABINET_TEST(a_game_that_crashes_the_program_is_not_offered_twice),
        CABINET_TEST(further_power_cuts_and_a_much_later_crash_do_not_lose_it),
        CABINET_TEST(a_save_cut_or_corrupted_anywhere_gives_its_good_part),
        CABINET_TEST(a_save_with_good_checksums_and_impossible_values_is_refused),
        CABINET_TEST(a_save_from_other_rules_is_kept),
        CABINET_TEST(a_newer_save_is_left_untouched_and_games_are_still_saved),
        CABINET_TEST(a_named_game_first_concludes_the_interrupted_one),
        CABINET_TEST(a_full_disk_does_not_stop_play_and_is_caught_up_with),
        CABINET_TEST(a_slow_disk_only_delays),
        CABINET_TEST(with_no_store_everything_works_from_memory),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
