// The store's contract. It is held to the real disk and to the simulated one alike, so that what
// other tests learn from the simulated disk is true of the real one.
#include "../cabinet/memory_store.h"
#include "base/memory.h"
#include "storage/store_thread.h"
#include "unit.h"

#include <errno.h>
#include <ftw.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <time.h>

#define LARGE ((size_t)1 << 20)

static char root[64];
static struct error error;
static struct memory_store memory;
static struct store *store;
static struct file_system *system_calls;

static bool is_real(void)
{
    return system_calls == &linux_file_system;
}

static int open_real(void **fixture __attribute__((unused)))
{
    snprintf(root, sizeof root, "/tmp/flipcade-storage-XXXXXX");
    system_calls = &linux_file_system;
    store =
        mkdtemp(root) ? storage_open(path_join(root, "state/flipcade").text, false, &error) : NULL;
    return !store;
}

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int type __attribute__((unused)), struct FTW *walk __attribute__((unused)))
{
    return remove(path);
}

static int close_real(void **fixture __attribute__((unused)))
{
    storage_close(store);
    return nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

static int open_simulated(void **fixture __attribute__((unused)))
{
    memory_store_init(&memory);
    system_calls = &memory.files.system;
    store = &memory.store;
    return store_prepare(store);
}

static int close_simulated(void **fixture __attribute__((unused)))
{
    memory_store_finish(&memory);
    return 0;
}

// A limit on file size stands in for a full disk: both cut a write short and then refuse it.
static void limit_file_size(size_t size)
{
    struct rlimit limit;
    getrlimit(RLIMIT_FSIZE, &limit);
    limit.rlim_cur = size > 0 ? size : limit.rlim_max;
    if (is_real()) {
        assert_int_equal(setrlimit(RLIMIT_FSIZE, &limit), 0);
    } else {
        memory.files.size_limit = size;
    }
}

static struct bytes text(const char *string)
{
    return (struct bytes){(char *)string, strlen(string)};
}

static bool holds(const char *name, const char *expected)
{
    struct bytes contents;
    int cause = store_read(store, name, 2 * LARGE, &contents);
    bool same = expected ? cause == 0 && strcmp(contents.data, expected) == 0 : cause == ENOENT;
    free(contents.data);
    return same;
}

// NULL for a file that must be missing.
#define assert_file(name, expected) assert_true(holds(name, expected))
#define assert_done(call) assert_int_equal(call, 0)

TEST(what_is_done_can_be_read)
{
    assert_done(store_replace(store, "scores", text("one")));
    assert_done(store_replace(store, "scores", text("two")));
    assert_done(store_replace(store, "log", text("old")));
    assert_done(store_replace(store, "log", text("a torn")));
    assert_done(store_write_tail(store, "log", 1, text("b")));
    assert_done(store_rename(store, "log", "kept"));
    assert_done(store_replace(store, "gone", text("c")));
    assert_done(store_remove(store, "gone"));
    if (!is_real()) {
        memory_store_cut_power(&memory, NULL);
    }
    assert_file("scores", "two");
    assert_file("kept", "ab");
    assert_file("log", NULL);
    assert_file("gone", NULL);
}

TEST(a_missing_file_is_told_from_one_that_cannot_be_read)
{
    char buffer[8];
    struct bytes part = {buffer, sizeof buffer}, contents;
    assert_int_equal(store_read_part(store, "absent", 0, &part), ENOENT);
    assert_int_equal(part.size, 0);
    assert_int_equal(store_write_tail(store, "absent", 0, text("x")), ENOENT);
    assert_int_equal(store_rename(store, "absent", "other"), ENOENT);
    assert_done(store_remove(store, "absent"));

    assert_done(
        system_calls->make_folder(system_calls, path_join(store->folder.text, "books").text));
    part.size = sizeof buffer;
    assert_int_equal(store_read_part(store, "books", 0, &part), EISDIR);
    assert_int_equal(store_read(store, "books", 8, &contents), EISDIR);
}

TEST(a_large_file_is_read_whole_or_in_part_and_never_past_the_limit)
{
    char *data = memset(allocate(LARGE + 1), 'x', LARGE);
    data[LARGE - 1] = 'z';
    assert_done(store_replace(store, "replay", text(data)));
    assert_file("replay", data);
    free(data);

    char buffer[8];
    struct bytes part = {buffer, sizeof buffer}, contents;
    assert_done(store_read_part(store, "replay", LARGE - 2, &part));
    assert_int_equal(part.size, 2);
    assert_memory_equal(buffer, "xz", 2);
    assert_int_equal(store_read(store, "replay", LARGE - 1, &contents), EFBIG);
}

TEST(a_write_that_does_not_fit_says_so_and_spoils_nothing)
{
    char *too_much = memset(allocate(2 * LARGE + 1), 'x', 2 * LARGE);
    assert_done(store_replace(store, "scores", text("good")));
    assert_done(store_replace(store, "log", text("good")));
    limit_file_size(LARGE);
    int replacing = store_replace(store, "scores", text(too_much));
    int adding = store_write_tail(store, "log", 4, text(too_much));
    limit_file_size(0);
    free(too_much);
    assert_int_equal(replacing, EFBIG);
    assert_int_equal(adding, EFBIG);
    assert_file("scores", "good");
    assert_file("log", "good");
    assert_file("unfinished.tmp", NULL);
}

TEST(a_folder_has_one_writer)
{
    struct store second, onlooker;
    store_init(&second, system_calls, store->folder.text, false);
    store_init(&onlooker, system_calls, store->folder.text, true);
    assert_int_equal(store_replace(&second, "scores", text("x")), EWOULDBLOCK);
    assert_int_equal(store_replace(&onlooker, "scores", text("x")), EROFS);
    assert_file("scores", NULL);

    store_unlock(store);
    assert_done(store_replace(&second, "scores", text("x")));
    store_unlock(&second);
}

TEST(a_folder_that_cannot_be_made_is_tried_again)
{
    assert_done(store_replace(store, "blocker", text("")));
    struct store inner;
    store_init(&inner, system_calls, path_join(store->folder.text, "blocker/a/b").text, false);
    assert_int_equal(store_prepare(&inner), ENOTDIR);
    assert_int_equal(store_replace(&inner, "books", text("x")), ENOTDIR);
    assert_done(store_remove(store, "blocker"));
    assert_done(store_replace(&inner, "books", text("x")));
    assert_file("blocker/a/b/books", "x");
    store_unlock(&inner);
}

TEST(a_folder_that_is_deleted_is_made_again)
{
    assert_done(system_calls->remove(system_calls, store->folder.text));
    assert_done(store_prepare(store));
    assert_done(store_replace(store, "books", text("x")));
}

static void write_books(void *cause)
{
    *(int *)cause = store_replace(store, "books", text("x"));
}

TEST(a_task_is_done_when_the_worker_is_idle)
{
    int cause = -1;
    store->start_task(store, write_books, &cause);
    store->wait(store);
    assert_false(store->is_busy(store));
    assert_done(cause);
    assert_file("books", "x");
}

static void wait_for_release(void *release)
{
    sem_timedwait(release, &(struct timespec){.tv_sec = time(NULL) + 60});
}

TEST(the_caller_does_not_wait_for_a_task)
{
    sem_t release;
    sem_init(&release, 0, 0);
    store->start_task(store, wait_for_release, &release);
    assert_true(store->is_busy(store));
    sem_post(&release);
    store->wait(store);
    assert_null(storage_open(store->folder.text, false, &error));
    assert_contains(error.text, "another flipcade");
}

static void announce(void *begun)
{
    sem_post(begun);
}

TEST(a_paced_task_begins_when_it_is_released_or_waited_for)
{
    sem_t begun;
    sem_init(&begun, 0, 0);
    storage_pace_tasks(store);
    store->start_task(store, announce, &begun);
    // Writes to the disk leave the worker ample time to begin, if it would.
    for (int i = 0; i < 20; i++) {
        assert_done(store_replace(store, "books", text("x")));
    }
    assert_int_equal(sem_trywait(&begun), -1);
    storage_release_task(store);
    assert_int_equal(sem_timedwait(&begun, &(struct timespec){.tv_sec = time(NULL) + 60}), 0);
    store->wait(store);

    store->start_task(store, announce, &begun);
    store->wait(store);
    assert_int_equal(sem_trywait(&begun), 0);
}

TEST(a_power_cut_at_any_call_leaves_the_old_file_or_the_new)
{
    int failure = EIO;
    for (int call = 1; failure != 0; call++) {
        for (uint32_t seed = 0; seed < 20; seed++) {
            memory_store_empty(&memory);
            memory.files.is_fat = seed % 2;
            assert_done(store_replace(store, "books", text("old")));
            memory.files.failing_call = memory.files.calls + call;
            memory.files.keeps_failing = true;
            failure = store_replace(store, "books", text("new"));
            struct random random = random_seeded(seed);
            memory_store_cut_power(&memory, &random);
            assert_true(holds("books", "new") || (failure != 0 && holds("books", "old")));
        }
    }
}

TEST(the_simulated_disk_loses_what_was_not_synced)
{
    assert_done(disk_write_new(system_calls, STATE_FOLDER "/unnamed", text("x")));
    memory_store_cut_power(&memory, NULL);
    assert_file("unnamed", NULL);

    assert_done(store_replace(store, "log", text("a")));
    int file;
    assert_done(system_calls->open(system_calls, STATE_FOLDER "/log", OPEN_TO_CHANGE, &file));
    assert_done(system_calls->write(system_calls, file, 1, &(struct bytes){"b", 1}));
    assert_file("log", "ab");
    memory_store_cut_power(&memory, NULL);
    assert_file("log", "a");

    memory.files.is_fat = true;
    assert_done(system_calls->rename(system_calls, STATE_FOLDER "/log", STATE_FOLDER "/moved"));
    assert_done(disk_sync(system_calls, STATE_FOLDER));
    memory_store_cut_power(&memory, NULL);
    assert_file("moved", "");
}

#define ON_REAL(test)                                                                              \
    {                                                                                              \
#test " (real)", test, open_real, close_real                                               \
    }
#define ON_SIMULATED(test)                                                                         \
    {                                                                                              \
#test " (simulated)", test, open_simulated, close_simulated                                \
    }
#define ON_BOTH(test) ON_REAL(test), ON_SIMULATED(test)

int main(void)
{
    const struct CMUnitTest tests[] = {
        ON_BOTH(what_is_done_can_be_read),
        ON_BOTH(a_missing_file_is_told_from_one_that_cannot_be_read),
        ON_BOTH(a_large_file_is_read_whole_or_in_part_and_never_past_the_limit),
        ON_BOTH(a_write_that_does_not_fit_says_so_and_spoils_nothing),
        ON_BOTH(a_folder_has_one_writer),
        ON_BOTH(a_folder_that_cannot_be_made_is_tried_again),
        ON_BOTH(a_folder_that_is_deleted_is_made_again),
        ON_BOTH(a_task_is_done_when_the_worker_is_idle),
        ON_REAL(the_caller_does_not_wait_for_a_task),
        ON_REAL(a_paced_task_begins_when_it_is_released_or_waited_for),
        ON_SIMULATED(a_power_cut_at_any_call_leaves_the_old_file_or_the_new),
        ON_SIMULATED(the_simulated_disk_loses_what_was_not_synced),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
