#include "platform/storage/queue.h"
#include <flipcade/base/memory.h>
#include <flipcade/base/random.h>
#include <flipcade/platform/storage.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "unit.h"

#define LARGE_JOB ((size_t)1024 * 1024)

static char root[64], folder[128];
static struct error error;

static int make_root(void **fixture __attribute__((unused)))
{
    snprintf(root, sizeof root, "/tmp/flipcade-storage-XXXXXX");
    bool made = mkdtemp(root);
    snprintf(folder, sizeof folder, "%s/state/flipcade", root);
    return !made;
}

static int remove_entry(const char *path, const struct stat *status __attribute__((unused)),
                        int type __attribute__((unused)), struct FTW *walk __attribute__((unused)))
{
    return remove(path);
}

static int remove_root(void **fixture __attribute__((unused)))
{
    return nftw(root, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

// NULL for a file that must be missing.
static void assert_file(const char *name, const char *expected)
{
    struct store *store = storage_open_read_only(folder);
    struct bytes contents;
    assert_int_equal(store->read(store, name, LARGE_JOB, &contents, &error),
                     expected ? STORE_FOUND : STORE_MISSING);
    if (expected) {
        assert_string_equal(contents.data, expected);
    }
    free(contents.data);
    storage_close(store);
}

// A read waits for the jobs before it.
static const char *problem_when_done(struct store *store)
{
    store->read(store, "absent", 1, &(struct bytes){0}, &error);
    return store->problem(store);
}

TEST(jobs_reach_the_disk_in_order)
{
    struct store *store = storage_open(folder, &error);
    assert_true(store->replace(store, "scores", "one", 3));
    assert_true(store->replace(store, "scores", "two", 3));
    assert_true(store->append(store, "log", "a", 1));
    assert_true(store->append(store, "log", "b", 1));
    assert_true(store->rename(store, "log", "kept"));
    assert_true(store->append(store, "gone", "c", 1));
    assert_true(store->remove(store, "gone"));
    storage_close(store);

    assert_file("scores", "two");
    assert_file("scores" STORE_PREVIOUS, "one");
    assert_file("kept", "ab");
    assert_file("log", NULL);
    assert_file("gone", NULL);
}

TEST(a_large_job_fits_and_a_larger_file_than_asked_for_is_unreadable)
{
    char *data = allocate(LARGE_JOB + 1);
    memset(data, 'x', LARGE_JOB);
    struct store *store = storage_open(folder, &error);
    assert_true(store->replace(store, "replay", data, LARGE_JOB));
    storage_close(store);
    assert_file("replay", data);
    free(data);

    store = storage_open_read_only(folder);
    struct bytes contents;
    assert_int_equal(store->read(store, "replay", 10, &contents, &error), STORE_UNREADABLE);
    storage_close(store);
}

TEST(a_folder_has_one_writer)
{
    struct store *first = storage_open(folder, &error);
    assert_null(storage_open(folder, &error));
    assert_contains(error.text, "another flipcade");

    struct store *onlooker = storage_open_read_only(folder);
    onlooker->replace(onlooker, "scores", "x", 1);
    storage_close(onlooker);
    storage_close(first);
    assert_file("scores", NULL);

    struct store *second = storage_open(folder, &error);
    assert_non_null(second);
    storage_close(second);
}

TEST(a_folder_that_cannot_be_made_is_a_problem_and_no_failure)
{
    char blocker[128];
    snprintf(blocker, sizeof blocker, "%s/state", root);
    assert_true(file_write(blocker, "", 0, &error));
    struct store *store = storage_open(folder, &error);
    assert_string_equal(store->problem(store), "the state folder is missing");
    assert_true(store->replace(store, "scores", "x", 1));
    storage_close(store);
    assert_file("scores", NULL);
}

// A limit on file size stands in for the full disk: both cut a write short and then refuse it.
TEST(a_full_disk_spoils_nothing_and_is_reported_until_it_has_room)
{
    static char too_much[2 * LARGE_JOB];
    memset(too_much, 'x', sizeof too_much);
    struct rlimit before;
    getrlimit(RLIMIT_FSIZE, &before);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGE_JOB, before.rlim_max});

    struct store *store = storage_open(folder, &error);
    store->replace(store, "scores", "good", 4);
    store->append(store, "log", "good", 4);
    store->replace(store, "scores", too_much, sizeof too_much);
    assert_non_null(problem_when_done(store));
    assert_string_equal(store->problem(store), "the disk is full");
    store->append(store, "log", " again", 6);
    assert_null(problem_when_done(store));
    assert_true(store->append(store, "log", too_much, LARGE_JOB));
    storage_close(store);
    setrlimit(RLIMIT_FSIZE, &before);

    assert_file("scores", "good");
    assert_file("log", "good again");
}

TEST(the_queue_keeps_jobs_whole_as_it_fills_and_wraps)
{
    struct queue queue = {.bytes = allocate(QUEUE_SIZE)};
    char *data = allocate(LARGE_JOB);
    struct random random = random_seeded(1);
    int pushed = 0, dropped = 0, refused = 0, wrapped = 0;
    for (int turn = 0; turn < 1500; turn++) {
        const struct job *oldest = queue_oldest(&queue);
        assert_int_equal(oldest != NULL, pushed > dropped);
        wrapped += queue.wrapped;
        if (oldest && random_one_in(&random, 2)) {
            assert_int_equal(oldest->data[0], (char)dropped);
            assert_int_equal(oldest->data[oldest->size - 1], (char)dropped);
            queue_drop_oldest(&queue);
            dropped++;
            continue;
        }
        struct job job = {.size = random_between(&random, 1, LARGE_JOB)};
        data[0] = data[job.size - 1] = (char)pushed;
        bool fitted = queue_push(&queue, &job, data);
        assert_true(fitted || pushed - dropped >= 2);
        pushed += fitted;
        refused += !fitted;
    }
    assert_true(refused > 0 && wrapped > 0);
    free(data);
    free(queue.bytes);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup_teardown(jobs_reach_the_disk_in_order, make_root, remove_root),
        cmocka_unit_test_setup_teardown(
            a_large_job_fits_and_a_larger_file_than_asked_for_is_unreadable, make_root,
            remove_root),
        cmocka_unit_test_setup_teardown(a_folder_has_one_writer, make_root, remove_root),
        cmocka_unit_test_setup_teardown(a_folder_that_cannot_be_made_is_a_problem_and_no_failure,
                                        make_root, remove_root),
        cmocka_unit_test_setup_teardown(
            a_full_disk_spoils_nothing_and_is_reported_until_it_has_room, make_root, remove_root),
        cmocka_unit_test_setup_teardown(the_queue_keeps_jobs_whole_as_it_fills_and_wraps, make_root,
                                        remove_root),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
