// Backups and restores of cabinets on a simulated disk, with a failure or a power cut at every
// call.
#include "../storage/simulated_disk.h"
#include "backup/backup.h"
#include "base/crc.h"
#include "ledger/ledger_files.h"
#include "ledger/score_rows.h"
#include "unit.h"

#include <flipcade/maths.h>
#include <stdlib.h>

#define STICK "/stick/backup"
// ASan makes each ledger so slow to open that its build takes a sample of the calls.
#ifdef __SANITIZE_ADDRESS__
#define CALL_STRIDE 11
#else
#define CALL_STRIDE 1
#endif

static struct simulated_disk disk;
static struct error error;
static struct settings settings;
static struct records records;
static char told[4096];

struct cabinet {
    const char *name, *state, *file, *maze;
};
static const struct cabinet bar = {"Bar", "/bar/state", "/bar/etc/flipcade.ini",
                                   "/bar/etc/mazes/a.txt"},
                            hall = {"Hall", "/hall/state", "/hall/etc/mine.ini",
                                    "/hall/etc/mazes/a.txt"},
                            spare = {"", "/spare/state", "/spare/etc/mine.ini",
                                     "/spare/etc/mazes/a.txt"};

static void put(const char *path, const char *text)
{
    simulated_disk_put(&disk, path, (struct bytes){(char *)text, strlen(text)});
}

static bool holds(const char *path, const char *text)
{
    struct bytes file = simulated_disk_get(&disk, path);
    return file.data && file.size == strlen(text) && memcmp(file.data, text, file.size) == 0;
}

typedef bool backup_call(const struct backup_setup *setup, const char *folder, struct error *error);

static bool call(backup_call *what, const struct cabinet *cabinet, const char *folder)
{
    snprintf(settings.cabinet_name, sizeof settings.cabinet_name, "%s", cabinet->name);
    FILE *out = fmemopen(told, sizeof told, "w");
    struct backup_setup setup = {&disk.system, cabinet->state, cabinet->file, &settings, out};
    bool done = what ? what(&setup, folder, &error) : backup_finish_restore(&setup, &error);
    fclose(out);
    return done;
}

// One run of a cabinet, which reads its records. With any coins, it also gains a score.
static int64_t run(const struct cabinet *cabinet, int coins)
{
    struct store store;
    struct ledger_files files;
    store_init(&store, &disk.system, cabinet->state, false);
    assert_int_equal(store_prepare(&store), 0);
    ledger_files_open(&files, &store);
    if (coins > 0) {
        ledger_read(files.ledger, &records);
        static struct shift shift;
        shift = (struct shift){ledger_random_id(), 20822, true, .change.credits = coins};
        books_add(&shift.change, COUNTER_COINS, coins);
        ledger_write_shift(files.ledger, records.cabinet, &shift);
        score_table_enter(scores_edit(&records.scores, "maze"),
                          (struct score){coins, 1, 0, "AAA", coins});
        ledger_write(files.ledger, &records, PART_BIT(PART_SCORES));
        char name[STORE_NAME_SIZE];
        replay_file_name(name, "maze", coins);
        put(store_path(&store, name).text, name);
    }
    assert_int_equal(ledger_files_save(&files, true), 0);
    assert_int_equal(ledger_remove_dropped_replays(files.ledger, &store), 0);
    ledger_read(files.ledger, &records);
    const struct score_table *table = scores_of(&records.scores, "maze");
    for (int rank = 0; rank < table->count; rank++) {
        char name[STORE_NAME_SIZE];
        replay_file_name(name, "maze", table->rows[rank].replay);
        assert_true(holds(store_path(&store, name).text, name));
    }
    ledger_files_close(&files);
    store_unlock(&store);
    assert_int_equal(records.books.credits, records.books.lifetime.counts[COUNTER_COINS]);
    return records.books.credits;
}

static int best_score(void)
{
    return scores_of(&records.scores, "maze")->rows[0].points;
}

static void fill_disk(void)
{
    simulated_disk_finish(&disk);
    simulated_disk_init(&disk);
    disk.is_fat = true;
    run(&bar, 100);
    put("/bar/state/game.save", "the bar's game");
    put("/bar/state/notes.txt", "not ours");
    put(bar.file, "bar settings");
    put("/bar/etc/kernel8.img", "not ours");
    put(bar.maze, "bar maze");
    run(&hall, 7);
    put(hall.file, "hall settings");
    assert_true(call(backup_make, &bar, STICK));
}

static int set_up(void **fixture __attribute__((unused)))
{
    settings_init(&settings);
    simulated_disk_init(&disk);
    fill_disk();
    return 0;
}

static int tear_down(void **fixture __attribute__((unused)))
{
    simulated_disk_finish(&disk);
    return 0;
}

static void fail_at(int call_number, bool keeps_failing)
{
    disk.failing_call = disk.calls + call_number;
    disk.keeps_failing = keeps_failing;
}

static bool has_failed(void)
{
    return disk.calls >= disk.failing_call;
}

TEST(a_restore_says_what_it_changes_and_can_be_undone_and_done_again)
{
    uint64_t before = simulated_disk_hash(&disk, "/hall", "nothing");
    assert_true(call(backup_check, &hall, STICK));
    assert_contains(
        told,
        "It is from Bar, up to 2027-01-04.\nThe books keep their takings, and gain 100 coins.\n"
        "High scores: 1 come, 1 go.\nIt brings flipcade.ini, mazes/a.txt.\n");
    assert_int_equal(simulated_disk_hash(&disk, "/hall", "nothing"), before);

    assert_true(call(backup_restore, &hall, STICK));
    simulated_disk_cut_power(&disk, NULL);
    assert_int_equal(run(&hall, 1), 108);
    assert_int_equal(best_score(), 100);
    assert_true(holds(hall.file, "bar settings") && holds(hall.maze, "bar maze"));
    assert_true(holds("/hall/state/game.save", "the bar's game"));
    assert_int_equal(
        simulated_disk_count(&disk, "notes.txt") + simulated_disk_count(&disk, "kernel8"), 2);

    assert_true(call(backup_restore, &hall, "/hall/state/before-restore-1"));
    assert_int_equal(run(&hall, 0), 8);
    assert_int_equal(best_score(), 7);
    assert_true(holds(hall.file, "hall settings"));
    assert_true(call(backup_restore, &hall, "/hall/state/before-restore-2"));
    assert_int_equal(run(&hall, 0), 108);
}

TEST(an_older_backup_takes_no_takings_away_and_brings_no_game_back)
{
    simulated_disk_delete(&disk, "/bar/state/game.save");
    run(&bar, 200);
    assert_true(call(backup_restore, &bar, STICK));
    assert_int_equal(run(&bar, 0), 300);
    assert_int_equal(best_score(), 100);
    assert_null(simulated_disk_get(&disk, "/bar/state/game.save").data);
}

TEST(there_is_one_way_back_of_only_what_changed)
{
    put("/bar/etc/pictures/large.png", "the same each time");
    assert_true(call(backup_make, &bar, STICK));
    for (int time = 1; time <= 3; time++) {
        run(&bar, time);
        put(bar.maze, "edited");
        assert_true(call(backup_restore, &bar, STICK));
        // Doing it again changes nothing, and so must not cost the way back.
        assert_true(call(backup_restore, &bar, STICK));
        assert_contains(told, "Nothing else changes");
    }
    assert_true(holds("/bar/state/before-restore-3/settings/mazes/a.txt", "edited"));
    // That, the displaced replay, the ledger, the list and the two CSVs.
    assert_int_equal(simulated_disk_count(&disk, "/before-restore-"), 6);
}

TEST(two_cabinets_share_a_stick_and_each_finds_its_own)
{
    for (int time = 1; time <= 2; time++) {
        run(&hall, 1000 * time);
        assert_true(call(backup_make, &hall, STICK));
        assert_contains(told, STICK "/backup-of-Hall\n");
        assert_true(call(backup_make, &bar, STICK));
        assert_contains(told, STICK "\n");
    }
    assert_int_equal(simulated_disk_count(&disk, "flipcade-backup.txt"), 2);
    assert_true(call(backup_check, &hall, STICK));
    assert_contains(told, "from Hall");
    assert_true(call(backup_check, &hall, STICK "/flipcade-backup.txt"));
    assert_contains(told, "from Bar");
    assert_true(call(backup_restore, &spare, STICK "/backup-of-Hall"));
    assert_int_equal(run(&spare, 0), 3007);
}

TEST(a_copy_of_a_card_does_not_replace_the_backup_of_its_twin)
{
    struct bytes ledger = simulated_disk_get(&disk, "/bar/state/" LEDGER_FILE);
    simulated_disk_put(&disk, "/spare/state/" LEDGER_FILE, ledger);
    put("/spare/state/maze-00000064.replay", "maze-00000064.replay");
    run(&bar, 1);
    assert_true(call(backup_make, &bar, STICK));
    run(&spare, 500);
    assert_true(call(backup_make, &spare, STICK));
    assert_int_equal(simulated_disk_count(&disk, "flipcade-backup.txt"), 2);
    assert_true(call(backup_restore, &spare, STICK "/flipcade-backup.txt"));
    assert_int_equal(run(&spare, 0), 601);
}

TEST(a_restore_is_whole_or_not_at_all_wherever_it_fails)
{
    bool failed = true;
    for (int at = 1; failed; at += CALL_STRIDE) {
        // One failed call, and then two kinds of power cut.
        for (int kind = 0; kind < 3; kind++) {
            fill_disk();
            fail_at(at, kind > 0);
            bool restored = call(backup_restore, &hall, STICK);
            failed = has_failed();
            struct random random = random_seeded(at);
            simulated_disk_cut_power(&disk, kind == 2 ? &random : NULL);

            assert_true(call(NULL, &hall, NULL));
            int64_t coins = run(&hall, 0);
            bool is_new = coins == 107 && best_score() == 100 && holds(hall.file, "bar settings") &&
                          holds(hall.maze, "bar maze");
            bool is_old = coins == 7 && best_score() == 7 && holds(hall.file, "hall settings") &&
                          !simulated_disk_get(&disk, hall.maze).data;
            if (!is_new && (restored || !is_old)) {
                fail_test("a mixture after failure %d at call %d", kind, at);
            }
            assert_true(is_old || call(backup_check, &hall, "/hall/state/before-restore-1"));
        }
    }
}

TEST(an_earlier_backup_outlasts_any_failure_of_a_later_one)
{
    bool failed = true;
    for (int at = 1; failed; at += CALL_STRIDE) {
        fill_disk();
        run(&bar, 200);
        put(bar.file, "later settings");
        simulated_disk_delete(&disk, "/bar/state/game.save");
        bool made = false;
        // The second attempt meets whatever the first has left.
        for (int attempt = 1; attempt <= 2; attempt++) {
            fail_at(at, true);
            made |= call(backup_make, &bar, STICK);
            failed = attempt == 1 ? has_failed() : failed;
            struct random random = random_seeded(at);
            simulated_disk_cut_power(&disk, &random);
        }
        assert_true(call(backup_restore, &spare, STICK));
        bool is_later = run(&spare, 0) == 300;
        assert_true(is_later || !made);
        assert_true(holds(spare.file, is_later ? "later settings" : "bar settings"));
        assert_int_equal(holds("/spare/state/game.save", "the bar's game"), !is_later);
    }
}

TEST(a_backup_with_any_byte_changed_or_any_file_missing_is_refused)
{
    const char *const paths[] = {STICK "/flipcade-backup.txt", STICK "/state/" LEDGER_FILE,
                                 STICK "/settings/mazes/a.txt"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        fill_disk();
        uint64_t before = simulated_disk_hash(&disk, "/hall", "nothing");
        struct bytes file = simulated_disk_get(&disk, paths[i]);
        for (size_t at = 0; at < file.size; at += 1 + file.size / 500) {
            file.data[at] ^= 1;
            assert_false(call(backup_restore, &hall, STICK));
            file.data[at] ^= 1;
        }
        simulated_disk_delete(&disk, paths[i]);
        assert_false(call(backup_restore, &hall, STICK));
        assert_contains(error.text, strrchr(paths[i], '/') + 1);
        assert_int_equal(simulated_disk_hash(&disk, "/hall", "nothing"), before);
    }
}

TEST(a_list_cannot_name_a_file_that_is_not_the_cabinets)
{
    const char *const names[] = {
        "state/../x", "settings/mazes/../../x",  "settings/kernel8.img", "/x",
        "state/a/b",  "state/restore.unfinished"};
    put("/stick/empty", "");
    for (int i = -1; i < COUNT_OF(names); i++) {
        char text[160];
        int size = snprintf(text, sizeof text, "flipcade backup 1\n00000000 0 empty %s\n",
                            i < 0 ? "state/game.save" : names[i]);
        snprintf(text + size, sizeof text - size, "crc %08x\n", crc32_bytes(0, text, size));
        put("/stick/flipcade-backup.txt", text);
        assert_int_equal(call(backup_check, &hall, "/stick"), i < 0);
    }
}

TEST(a_folder_of_other_files_and_a_running_cabinet_are_left_alone)
{
    assert_false(call(backup_make, &bar, "/hall"));
    assert_contains(error.text, "holds other files");
    assert_false(call(backup_make, &spare, "/stick/other"));
    assert_contains(error.text, "nothing to back up");
    struct store running;
    store_init(&running, &disk.system, hall.state, false);
    assert_int_equal(store_prepare(&running), 0);
    assert_false(call(backup_restore, &hall, STICK));
    assert_contains(error.text, "stop it first");
    assert_true(call(backup_make, &hall, "/stick/other"));
}

int main(void)
{
#define DISK_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        DISK_TEST(a_restore_says_what_it_changes_and_can_be_undone_and_done_again),
        DISK_TEST(an_older_backup_takes_no_takings_away_and_brings_no_game_back),
        DISK_TEST(there_is_one_way_back_of_only_what_changed),
        DISK_TEST(two_cabinets_share_a_stick_and_each_finds_its_own),
        DISK_TEST(a_copy_of_a_card_does_not_replace_the_backup_of_its_twin),
        DISK_TEST(a_restore_is_whole_or_not_at_all_wherever_it_fails),
        DISK_TEST(an_earlier_backup_outlasts_any_failure_of_a_later_one),
        DISK_TEST(a_backup_with_any_byte_changed_or_any_file_missing_is_refused),
        DISK_TEST(a_list_cannot_name_a_file_that_is_not_the_cabinets),
        DISK_TEST(a_folder_of_other_files_and_a_running_cabinet_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
