// Recording, playing and verifying, and the command line's demo and replay.
#include "base/memory.h"
#include "cabinet_test.h"
#include "forgery.h"

#include <stdlib.h>

static struct replay_outcome outcome;

static bool verify(struct bytes file)
{
    return replay_verify(file, toy_games, TOY_COUNT, &outcome, &driver->error);
}

static struct bytes copy_of(struct bytes file)
{
    return (struct bytes){memcpy(allocate(file.size + 1), file.data, file.size), file.size};
}

// Leaves the cabinet off, and set to play the recording.
static struct bytes record_demo(void)
{
    driver_set(driver, "game.lives=3");
    driver->setup.start_game = toy_games[TOY_RELAY];
    driver->setup.demo = SKILL_DEMO;
    switch_on("a");
    tap(ACTION_START);
    wait_for("finished", 7);
    assert_int_equal(driver->requests, CABINET_REHEARSE | CABINET_FINISHED);
    driver->setup.replay = copy_of(cabinet_recording(driver->cabinet));
    driver->setup.start_game = NULL;
    driver_stop(driver);
    return driver->setup.replay;
}

TEST(a_demo_replays_exactly_and_neither_writes)
{
    struct bytes file = record_demo();
    assert_true(verify(file));
    assert_int_equal(outcome.ticks, 360);
    assert_int_equal(outcome.status.scores[0], 1200);

    driver_set(driver, "game.lives=1");
    switch_on("a");
    driver_run(driver, 359);
    assert_false(driver->requests & CABINET_FINISHED);
    driver_run(driver, 1);
    assert_int_equal(driver->requests, CABINET_REHEARSE | CABINET_FINISHED);
    run_seconds(1);
    assert_int_equal(cabinet_summary(driver->cabinet).ticks, 360);
    assert_int_equal(cabinet_summary(driver->cabinet).state_hash, outcome.state_hash);
    assert_true(driver_shows(driver, "TOY 1200"));
    assert_memory_equal(cabinet_recording(driver->cabinet).data, file.data, file.size);
    driver_stop(driver);
    assert_int_equal(driver->disk.jobs, 0);
    free(file.data);
}

TEST(a_replay_cut_anywhere_is_called_cut_short)
{
    struct bytes file = record_demo();
    for (size_t size = 0; size < file.size; size++) {
        struct bytes cut = copy_of((struct bytes){file.data, size});
        assert_false(verify(cut));
        assert_contains(driver->error.text, "cut short");
        free(cut.data);
    }
    driver->setup.replay.size--;
    assert_false(driver_start(driver, "a"));
    assert_contains(driver->error.text, "cut short");
    free(file.data);
}

TEST(a_replay_with_any_bit_flipped_is_called_damaged)
{
    struct bytes file = record_demo();
    for (size_t bit = 0; bit < 8 * file.size; bit++) {
        file.data[bit / 8] ^= 1 << bit % 8;
        assert_false(verify(file));
        assert_contains(driver->error.text, "damaged");
        file.data[bit / 8] ^= 1 << bit % 8;
    }
    file.size++;
    assert_false(verify(file));
    assert_contains(driver->error.text, "follow the end");
    free(file.data);
}

TEST(each_forgery_has_its_own_error)
{
    struct bytes file = record_demo();
    const struct {
        size_t offset;
        uint32_t value;
        const char *error;
    } forgeries[] = {
        {HEADER_AT(VERSION), REPLAY_VERSION + 1, "newer flipcade"},
        {HEADER_AT(RULES_VERSION), 2, "other rules: version 2 of relay"},
        {HEADER_AT(GAME), 0x1b, "does not have: \" \""},
        {HEADER_AT(PLAYERS), 0, "players is 0"},
        {HEADER_AT(FIRST_LEVEL), 0, "level is 0"},
        {HEADER_AT(LIVES), 1000, "lives is 1000"},
        {HEADER_AT(EXTRA_LIFE_SCORE), -1, "extra life is -1"},
        {HEADER_AT(DIFFICULTY), 3, "difficulty is 3"},
        {HEADER_AT(SEED), 99, "astray by tick 45"},
        {HEADER_AT(CONTENT_COUNT), MAX_CONTENT_FILES + 1, "makes no sense"},
        {payload_at(file, BLOCK_CONTENT), 0, "astray by tick 45"},
        {payload_at(file, BLOCK_INPUTS), 121, "astray by tick 45"},
        {payload_at(file, BLOCK_INPUTS) + sizeof(struct checkpoint), 255, "makes no sense"},
        {payload_at(file, BLOCK_END) + CHECKPOINT_SIZE, 9999, "by tick 360"},
    };
    for (int i = 0; i < COUNT_OF(forgeries); i++) {
        struct bytes forged = copy_of(file);
        forge_word(forged, forgeries[i].offset, forgeries[i].value);
        assert_false(verify(forged));
        assert_contains(driver->error.text, forgeries[i].error);
        free(forged.data);
    }
    forge_word(file, HEADER_AT(SEED), 99);
    switch_on("a");
    wait_for("finished", 3);
    assert_true(driver->requests & CABINET_FAILED);
    driver_stop(driver);
    free(file.data);
}

static struct session session;
static struct recorder recorder;

static void begin_recording(void)
{
    struct game_options options = {
        .seats = FIRST_SEATS(2), .rules_version = 1, .first_level = 1, .lives = 1};
    session_init(&session);
    assert_true(session_start(&session, toy_games[TOY_TEAM], toy_games[TOY_TEAM]->modes[0],
                              &options, &(struct game_content){0}, &driver->error));
    recorder_init(&recorder);
    recorder_begin(&recorder, &session, &(struct game_content){0});
}

static void record(struct game_input input)
{
    input.players[0].held &= ~(HELD_DOWN | HELD_FIRE);
    input.players[1].held &= ~(HELD_DOWN | HELD_FIRE);
    session_step(&session, &input, &(struct game_output){0});
    recorder_add(&recorder, &session, &input);
}

TEST(any_input_survives_and_snapshots_do_not_disturb_it)
{
    begin_recording();
    struct random random = random_seeded(5);
    struct game_input input = {0};
    for (int tick = 0; tick < 3000; tick++) {
        while (random_one_in(&random, tick < 1500 ? 2 : 200)) {
            ((uint8_t *)&input)[random_between(&random, 0, sizeof input - 1)] =
                random_next(&random);
        }
        if (tick == 0 || random_one_in(&random, 40)) {
            assert_true(verify(recorder_snapshot(&recorder, &session)));
            assert_int_equal(outcome.state_hash, session_hash(&session));
        }
        if (random_one_in(&random, 300)) {
            recorder_checkpoint(&recorder, &session);
        }
        record(input);
    }
    recorder_finish(&recorder);
    session_finish(&session);
}

TEST(a_full_recorder_stops_within_the_limit)
{
    begin_recording();
    // Skip to near the limit: what lies before `size` is never read again.
    recorder.size = REPLAY_MAX_SIZE - 20 * MAX_INPUTS_BLOCK;
    for (int tick = 0; tick < 60 * BLOCK_TICKS; tick++) {
        struct game_input input;
        memset(&input, tick % 2 ? 1 : 4, sizeof input);
        record(input);
    }
    assert_true(recorder.full && recorder.ended);
    assert_in_range(recorder.size, REPLAY_MAX_SIZE - 3 * MAX_INPUTS_BLOCK, REPLAY_MAX_SIZE);
    recorder_finish(&recorder);
    session_finish(&session);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_demo_replays_exactly_and_neither_writes),
        CABINET_TEST(a_replay_cut_anywhere_is_called_cut_short),
        CABINET_TEST(a_replay_with_any_bit_flipped_is_called_damaged),
        CABINET_TEST(each_forgery_has_its_own_error),
        CABINET_TEST(any_input_survives_and_snapshots_do_not_disturb_it),
        CABINET_TEST(a_full_recorder_stops_within_the_limit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
