// The stored documents, whole and harmed, and the files that version 1 wrote.
#include "cabinet_test.h"

#include <flipcade/base/hash.h>
#include <flipcade/base/warnings.h>
#include <stdio.h>
#include <stdlib.h>

#define FIXTURES SOURCE_DIR "/tests/fixtures/version-1/"
#define FIXTURE_REPLAY "relay-97a47a0b.replay"

static const char *const documents[] = {"scores", "books", "menu", "bindings"};

// The caller frees the data.
static struct bytes fixture_file(const char *name)
{
    char path[sizeof FIXTURES + STORE_NAME_SIZE];
    snprintf(path, sizeof path, FIXTURES "%s", name);
    struct bytes file;
    assert_true(file_read(path, DOCUMENT_MAX_SIZE, &file, &driver->error));
    return file;
}

static void put_fixture(const char *name)
{
    struct bytes file = fixture_file(name);
    memory_store_put(&driver->disk, name, file.data, file.size);
    free(file.data);
}

static struct bytes put_sealed(const char *name, const char *text)
{
    static struct draft draft;
    draft.size = 0;
    draft_add(&draft, "%scrc %08x\n", text, crc32_bytes(0, text, strlen(text)));
    memory_store_put(&driver->disk, name, draft.text, draft.size);
    return (struct bytes){draft.text, draft.size};
}

static void assert_stored(const char *name, const char *suffix, struct bytes expected)
{
    char full_name[STORE_NAME_SIZE];
    snprintf(full_name, sizeof full_name, "%s%s", name, suffix);
    assert_non_null(stored(full_name).data);
    assert_int_equal(stored(full_name).size, expected.size);
    assert_memory_equal(stored(full_name).data, expected.data, expected.size);
}

TEST(what_version_1_stored_still_opens)
{
    for (int i = 0; i < COUNT_OF(documents); i++) {
        put_fixture(documents[i]);
    }
    put_fixture(FIXTURE_REPLAY);
    put_fixture("game.save");
    warnings_clear(NULL);
    switch_on("boot");
    assert_int_equal(warnings_count(NULL), 0);

    struct score best = stored_table("relay").rows[0];
    assert_string_equal(best.initials, "BAA");
    assert_int_equal(best.points, 400);
    assert_replay_proves("relay", best);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS], 7);
    assert_true(driver_shows(driver, "CREDITS 1 + 1/2"));

    const struct binding *bindings;
    assert_int_equal(cabinet_bindings(driver->cabinet, &bindings), 1);
    assert_string_equal(bindings->model, "1234:5678 Twin encoder");
    assert_int_equal(bindings->player, 1);
    assert_int_equal(bindings->controls[ACTION_UP].kind, RAW_AXIS_HIGH);
    assert_int_equal(bindings->controls[ACTION_FIRE].code, 0x120);

    assert_screen("paused");
    assert_string_equal(cabinet_summary(driver->cabinet).game, "team");
    assert_int_equal(cabinet_summary(driver->cabinet).scores[0], 200);
}

static void check_fallback(const char *name, struct bytes harmed, struct bytes good)
{
    char previous[STORE_NAME_SIZE];
    snprintf(previous, sizeof previous, "%s" STORE_PREVIOUS, name);
    memory_store_empty(&driver->disk);
    memory_store_put(&driver->disk, previous, good.data, good.size);
    memory_store_put(&driver->disk, name, harmed.data, harmed.size);

    static struct archive archive;
    warnings_clear(NULL);
    settings_menu_forget(&driver->settings);
    archive_open(&archive, &driver->disk.store, true, &driver->settings);
    archive_close(&archive);
    assert_int_equal(warnings_count(STORED_FILES), 1);
    assert_stored(name, "", good);
    assert_stored(name, STORE_PREVIOUS, good);
    assert_stored(name, KEPT_DAMAGED, harmed);
}

TEST(a_document_cut_or_corrupted_anywhere_falls_back_and_is_kept)
{
    for (int i = 0; i < COUNT_OF(documents); i++) {
        struct bytes good = fixture_file(documents[i]);
        struct bytes harmed = fixture_file(documents[i]);
        for (size_t at = 0; at < good.size; at++) {
            check_fallback(documents[i], (struct bytes){good.data, at}, good);
            harmed.data[at] ^= 1 << at % 8;
            check_fallback(documents[i], harmed, good);
            harmed.data[at] = good.data[at];
        }
        free(good.data);
        free(harmed.data);
    }
}

TEST(the_previous_copy_stands_in_for_a_missing_one)
{
    put_fixture("books");
    driver->disk.store.rename(&driver->disk.store, "books", "books" STORE_PREVIOUS);
    assert_int_equal(stored_books().credits, 1);
}

TEST(with_both_copies_damaged_it_starts_afresh_and_keeps_them)
{
    memory_store_put(&driver->disk, "books", "a", 1);
    memory_store_put(&driver->disk, "books" STORE_PREVIOUS, "b", 1);
    assert_false(books_read(&driver->disk.store, &(struct books){0}, &driver->error));
    assert_contains(driver->error.text, "damaged");
    switch_on("boot");
    tap(ACTION_COIN);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS], 1);
    assert_int_equal(memory_store_count(&driver->disk, KEPT_DAMAGED), 2);
}

TEST(a_newer_document_is_left_untouched)
{
    struct bytes newer = put_sealed("scores", "flipcade scores 99\nsomething new\n");
    switch_on("boot");
    play_for_points(100);
    assert_int_equal(warnings_count("scores"), 1);
    driver_stop(driver);
    assert_stored("scores", "", newer);
    assert_int_equal(memory_store_count(&driver->disk, "scores"), 1);
    assert_false(scores_read(&driver->disk.store, &(struct scores){0}, &driver->error));
    assert_contains(driver->error.text, "newer flipcade");
}

TEST(impossible_scores_are_refused_despite_a_good_checksum)
{
    const char *const bodies[] = {
        "maze ABC 0 1 1 00000001\n",       "maze ABC 1000000000 1 1 00000001\n",
        "maze ABC 10 0 1 00000001\n",      "maze ABC 10 1 5 00000001\n",
        "maze AB 10 1 1 00000001\n",       "maze A\"C 10 1 1 00000001\n",
        "../maze ABC 10 1 1 00000001\n",   "maze ABC 10 1 1 1\n",
        "maze ABC 10 1 1 00000001 more\n", "maze ABC 10 1 1 00000001\nmaze ABC 20 1 1 00000001\n",
    };
    for (int i = 0; i < COUNT_OF(bodies); i++) {
        char text[128];
        snprintf(text, sizeof text, "flipcade scores 1\n%s", bodies[i]);
        put_sealed("scores", text);
        assert_false(scores_read(&driver->disk.store, &(struct scores){0}, &driver->error));
    }
}

TEST(scores_of_a_game_that_is_not_installed_are_kept)
{
    put_sealed("scores", "flipcade scores 1\ngone ABC 10 1 1 00000001\n");
    switch_on("boot");
    play_for_points(100);
    assert_int_equal(stored_table("relay").count, 1);
    assert_int_equal(stored_table("gone").count, 1);
}

TEST(the_largest_documents_fit_their_limit)
{
    static struct scores scores = {.count = MAX_TABLES};
    for (int i = 0; i < MAX_TABLES; i++) {
        snprintf(scores.tables[i].name, TABLE_NAME_SIZE, "%0*d", TABLE_NAME_SIZE - 1, i);
        for (int rank = 0; rank < TABLE_ROWS; rank++) {
            score_table_enter(&scores.tables[i], (struct score){MAX_SCORE, INT32_MAX, 1, "ZZZ", 1});
        }
    }
    static struct draft draft;
    document_print(&scores_document, &scores, &draft);
    assert_int_equal(
        document_parse(&scores_document, &scores, (struct bytes){draft.text, draft.size}),
        COPY_GOOD);

    struct bindings bindings = {0};
    for (int i = 0; i <= MAX_BINDINGS; i++) {
        struct binding binding = {.player = -1};
        memset(binding.model, 'a' + i, CONTROLLER_NAME_SIZE - 1);
        bindings_put(&bindings, &binding);
    }
    document_print(&bindings_document, &bindings, &draft);
    assert_int_equal(
        document_parse(&bindings_document, &bindings, (struct bytes){draft.text, draft.size}),
        COPY_GOOD);
    assert_int_equal(bindings.count, MAX_BINDINGS);
    assert_int_equal(bindings.items[0].model[0], 'b');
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
            cabinet->archive.books.lifetime.counts[counter] = starts[i];
        }
        run_seconds(5);
        assert_true(cabinet_is_dimmed(cabinet));
        tap_times(ACTION_COIN, 200);
        play_for_points(500);
        assert_replay_proves("relay", stored_table("relay").rows[0]);
        assert_int_equal(stored_table("relay").rows[0].points, 500);
        assert_int_equal(stored_books().credits, 19);
        assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS],
                         i < 2 ? starts[i] + 200 : COUNTER_LIMIT);
        driver_stop(driver);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(what_version_1_stored_still_opens),
        CABINET_TEST(a_document_cut_or_corrupted_anywhere_falls_back_and_is_kept),
        CABINET_TEST(the_previous_copy_stands_in_for_a_missing_one),
        CABINET_TEST(with_both_copies_damaged_it_starts_afresh_and_keeps_them),
        CABINET_TEST(a_newer_document_is_left_untouched),
        CABINET_TEST(impossible_scores_are_refused_despite_a_good_checksum),
        CABINET_TEST(scores_of_a_game_that_is_not_installed_are_kept),
        CABINET_TEST(the_largest_documents_fit_their_limit),
        CABINET_TEST(clocks_and_counters_pass_their_32_bit_limits),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
