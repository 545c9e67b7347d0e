// Backups and restores on a simulated disk, with a failure or a power cut at every call.
#include "simulated_disk.h"

#include "platform/storage/folder_store.h"

#include <errno.h>
#include <flipcade/base/hash.h>
#include <flipcade/base/maths.h>
#include <flipcade/platform/backup.h>
#include <stdio.h>

#include "unit.h"

static struct simulated_disk disk;
static struct error error;
static int kept_as;

static const struct backup_setup old = {
    "/old/state", "/old/etc/flipcade.ini", {"date\n", 5}, .system = &disk.system};
static const struct backup_setup new = {"/new/state", "/new/etc/mine.ini", .system = &disk.system};
static const struct backup_setup spare = {"/spare/state", "/spare/etc/mine.ini",
                                          .system = &disk.system};

static void put(const char *path, const char *text)
{
    simulated_disk_put(&disk, path, (struct bytes){(char *)text, strlen(text)});
}

static bool holds(const char *path, const char *text)
{
    struct bytes file = simulated_disk_get(&disk, path);
    return file.data && file.size == strlen(text) && memcmp(file.data, text, file.size) == 0;
}

// Of all but hidden files and the folders that a restore keeps.
static uint64_t hash_of(const char *cabinet)
{
    return simulated_disk_hash(&disk, cabinet, "/before-restore-");
}

static void fill_disk(void)
{
    simulated_disk_finish(&disk);
    simulated_disk_init(&disk);
    put("/old/state/books", "flipcade books: old");
    put("/old/state/maze-1.replay", "FLIPCADE old");
    put("/old/state/game.restored", "flipcade restored");
    put("/old/state/notes.txt", "not ours");
    put("/old/etc/flipcade.ini", "old settings");
    put("/old/etc/kernel8.img", "not ours");
    put("/old/etc/mazes/a.txt", "old maze");

    put("/new/state/books", "damaged books");
    put("/new/state/books.previous", "flipcade books: new");
    put("/new/state/maze-2.replay", "FLIPCADE new");
    put("/new/etc/mine.ini", "new settings");
    assert_true(backup_make(&old, "/stick/backup", &error));
}

static int set_up(void **fixture __attribute__((unused)))
{
    simulated_disk_init(&disk);
    return 0;
}

static int tear_down(void **fixture __attribute__((unused)))
{
    simulated_disk_finish(&disk);
    return 0;
}

static void fail_at(int call, bool keeps_failing)
{
    disk.failing_call = disk.calls + call;
    disk.keeps_failing = keeps_failing;
}

static bool has_failed(void)
{
    return disk.calls >= disk.failing_call;
}

TEST(a_restore_brings_the_cabinets_own_files_and_keeps_what_it_replaces)
{
    fill_disk();
    uint64_t before = hash_of("/new");
    assert_true(holds("/stick/backup/books.csv", "date\n"));
    assert_true(backup_restore(&new, "/stick/backup", &kept_as, &error));
    simulated_disk_cut_power(&disk, NULL);
    assert_true(holds("/new/state/books", "flipcade books: old"));
    assert_true(holds("/new/state/maze-1.replay", "FLIPCADE old"));
    assert_true(holds("/new/etc/mine.ini", "old settings"));
    assert_true(holds("/new/etc/mazes/a.txt", "old maze"));
    assert_int_equal(simulated_disk_count(&disk, "/new/") - simulated_disk_count(&disk, "/before-"),
                     4);

    assert_int_equal(kept_as, 1);
    assert_true(backup_restore(&spare, "/new/state/before-restore-1", &kept_as, &error));
    assert_int_equal(hash_of("/spare"), before);
}

TEST(a_restore_is_whole_or_not_at_all_wherever_it_fails)
{
    fill_disk();
    uint64_t before = hash_of("/new");
    assert_true(backup_restore(&new, "/stick/backup", &kept_as, &error));
    uint64_t after = hash_of("/new");
    bool failed = true;
    for (int call = 1; failed; call++) {
        // One failed call, and then two kinds of power cut.
        for (int kind = 0; kind < 3; kind++) {
            fill_disk();
            fail_at(call, kind > 0);
            bool restored = backup_restore(&new, "/stick/backup", &kept_as, &error);
            failed = has_failed();
            struct random random = random_seeded(call);
            simulated_disk_cut_power(&disk, kind == 2 ? &random : NULL);

            // Until it is finished, a cabinet must not write among the mixed files.
            struct folder_store folder;
            folder_store_init(&folder, &disk.system, new.state_folder, false);
            bool is_old = holds("/new/state/books", "damaged books");
            bool has_old_replay = holds("/new/state/maze-2.replay", "FLIPCADE new");
            assert_true(folder.store.prepare(&folder.store) == EBUSY || is_old == has_old_replay);
            folder_store_finish(&folder);

            assert_true(backup_finish_restore(&new, &error));
            uint64_t found = hash_of("/new");
            if (found != after && (restored || found != before)) {
                fail_test("mixed files after failure %d at call %d", kind, call);
            }
            char kept[64];
            snprintf(kept, sizeof kept, "/new/state/" KEPT_FOLDER_FORMAT, kept_as);
            assert_true(found == before || backup_check(&new, kept, &error));
        }
    }
}

TEST(an_earlier_backup_outlasts_any_failure_of_a_later_one)
{
    bool failed = true;
    for (int call = 1; failed; call++) {
        fill_disk();
        put("/old/state/books", "flipcade books: later");
        put("/old/etc/flipcade.ini", "later settings");
        simulated_disk_delete(&disk, "/old/state/maze-1.replay");
        bool made = false;
        // The second attempt meets whatever the first has left.
        for (int attempt = 1; attempt <= 2; attempt++) {
            fail_at(call, true);
            made |= backup_make(&old, "/stick/backup", &error);
            failed = attempt == 1 ? has_failed() : failed;
            struct random random = random_seeded(call);
            simulated_disk_cut_power(&disk, &random);
        }
        assert_true(backup_restore(&spare, "/stick/backup", &kept_as, &error));
        bool is_later = holds("/spare/state/books", "flipcade books: later");
        assert_true(is_later || !made);
        assert_int_equal(holds("/spare/etc/mine.ini", "later settings"), is_later);
        assert_int_equal(holds("/spare/state/maze-1.replay", "FLIPCADE old"), !is_later);
    }
}

TEST(a_backup_with_any_byte_changed_or_any_file_missing_is_refused)
{
    const char *const paths[] = {"/stick/backup/flipcade-backup.txt", "/stick/backup/state/books",
                                 "/stick/backup/settings/mazes/a.txt"};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        fill_disk();
        uint64_t before = simulated_disk_hash(&disk, "/new", "nothing");
        struct bytes file = simulated_disk_get(&disk, paths[i]);
        for (size_t at = 0; at < file.size; at++) {
            file.data[at] ^= 1;
            assert_false(backup_restore(&new, "/stick/backup", &kept_as, &error));
            file.data[at] ^= 1;
        }
        simulated_disk_delete(&disk, paths[i]);
        assert_false(backup_restore(&new, "/stick/backup", &kept_as, &error));
        assert_contains(error.text, strrchr(paths[i], '/') + 1);
        assert_int_equal(simulated_disk_hash(&disk, "/new", "nothing"), before);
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
                            i < 0 ? "state/books" : names[i]);
        snprintf(text + size, sizeof text - size, "crc %08x\n", crc32_bytes(0, text, size));
        put("/stick/flipcade-backup.txt", text);
        assert_int_equal(backup_check(&new, "/stick", &error), i < 0);
    }
}

TEST(a_folder_of_other_files_and_a_running_cabinet_are_left_alone)
{
    fill_disk();
    assert_false(backup_make(&old, "/new", &error));
    assert_contains(error.text, "holds other files");
    struct folder_store running;
    folder_store_init(&running, &disk.system, new.state_folder, false);
    assert_int_equal(running.store.prepare(&running.store), 0);
    assert_false(backup_restore(&new, "/stick/backup", &kept_as, &error));
    assert_contains(error.text, "stop it first");
    assert_true(backup_make(&new, "/stick/other", &error));
}

int main(void)
{
#define DISK_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)
    const struct CMUnitTest tests[] = {
        DISK_TEST(a_restore_brings_the_cabinets_own_files_and_keeps_what_it_replaces),
        DISK_TEST(a_restore_is_whole_or_not_at_all_wherever_it_fails),
        DISK_TEST(an_earlier_backup_outlasts_any_failure_of_a_later_one),
        DISK_TEST(a_backup_with_any_byte_changed_or_any_file_missing_is_refused),
        DISK_TEST(a_list_cannot_name_a_file_that_is_not_the_cabinets),
        DISK_TEST(a_folder_of_other_files_and_a_running_cabinet_are_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
