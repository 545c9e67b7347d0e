// Games recorded by a released build on x86-64. They must play to the same end for ever, and on
// every processor: a replay carries state hashes, and verifying it checks each one.
#include "real_games.h"
#include "replay/verify.h"
#include "unit.h"

#include <stdlib.h>

static void verify(void *context, const char *path)
{
    int64_t *ticks_by_game = context;
    struct bytes file;
    struct replay_outcome outcome = {0};
    struct error error;
    if (!file_read(path, REPLAY_MAX_SIZE, &file, &error) ||
        !replay_verify(file, real_games(), real_game_count(), &outcome, &error)) {
        fail_test("%s: %s", path, error.text);
    }
    free(file.data);
    for (int i = 0; i < real_game_count(); i++) {
        ticks_by_game[i] += outcome.type == real_games()[i] ? outcome.ticks : 0;
    }
}

TEST(every_game_has_stored_replays_and_they_all_verify)
{
    int64_t *ticks_by_game = test_calloc(real_game_count(), sizeof *ticks_by_game);
    folder_visit(SOURCE_DIR "/tests/replays", ".replay", verify, ticks_by_game);
    for (int i = 0; i < real_game_count(); i++) {
        assert_between(ticks_by_game[i], 60 * TICKS_PER_SECOND, INT32_MAX);
    }
    test_free(ticks_by_game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_has_stored_replays_and_they_all_verify),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
