// A cabinet on the real disk, with the real worker thread. ThreadSanitizer runs this.
#include "cabinet_test.h"

#include "storage/store_thread.h"
#include <stdio.h>
#include <stdlib.h>

#define GAMES 14

static void remove_file(void *count, const char *path)
{
    *(int *)count += remove(path) == 0;
}

TEST(ticks_that_outrun_the_worker_lose_nothing)
{
    char folder[] = "/tmp/flipcade-records-XXXXXX";
    assert_non_null(mkdtemp(folder));
    struct store *store = driver->setup.store = storage_open(folder, false, &driver->error);
    switch_on("boot");
    for (int game = 1; game <= GAMES; game++) {
        tap(ACTION_COIN);
        play_for_points(100 * game);
        wait_for("title", 120);
    }
    driver_stop(driver);

    const struct records *records = stored_records();
    assert_int_equal(records->books.lifetime.counts[COUNTER_COINS], GAMES);
    for (int rank = 0; rank < TABLE_ROWS; rank++) {
        struct score score = scores_of(&records->scores, "relay")->rows[rank];
        assert_int_equal(score.points, 100 * (GAMES - rank));
        char name[STORE_NAME_SIZE];
        replay_file_name(name, "relay", score.replay);
        struct bytes file;
        struct replay_outcome outcome;
        assert_int_equal(store_read(store, name, 1 << 20, &file), 0);
        assert_true(replay_verify(file, toy_games, TOY_COUNT, &outcome, &driver->error));
        free(file.data);
    }
    storage_close(store);

    int replays = 0, others = 0;
    folder_visit(folder, ".replay", remove_file, &replays);
    folder_visit(folder, "", remove_file, &others);
    assert_int_equal(remove(folder), 0);
    assert_int_equal(replays, TABLE_ROWS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {CABINET_TEST(ticks_that_outrun_the_worker_lose_nothing)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
