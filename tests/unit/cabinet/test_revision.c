// Ticks that are run more than once: again with newer input, or ahead of time for a draft.
#include "cabinet_test.h"

static int count_played(void)
{
    return driver->output.sound.game.played.count;
}

static void start_on_fast_display(int game)
{
    switch_on("a");
    start_game(game, 1);
    cabinet_revise_tick(driver->cabinet);
    driver_run(driver, 1);
}

TEST(a_press_between_ticks_shows_at_once_and_sounds_once)
{
    start_on_fast_display(TOY_RELAY);
    int64_t ticks = cabinet_summary(driver->cabinet).ticks;
    driver_hold(driver, 0, ACTION_FIRE, true);
    for (int frame = 0; frame < 3; frame++) {
        assert_true(cabinet_revise_tick(driver->cabinet));
        assert_true(driver_shows(driver, "TOY 100"));
    }
    assert_int_equal(cabinet_summary(driver->cabinet).ticks, ticks);
    int sounds = 0;
    for (int tick = 0; tick < 5; tick++) {
        driver_run(driver, 1);
        sounds += count_played();
    }
    assert_int_equal(sounds, 1);
    assert_int_equal(toy()->status.scores[0], TOY_POINTS);
}

TEST(a_sight_that_has_been_drawn_moving_is_not_taken_back)
{
    start_on_fast_display(TOY_TEAM);
    driver_hold(driver, 0, ACTION_LEFT, true);
    driver_run(driver, 3);
    driver_hold(driver, 0, ACTION_LEFT, false);
    assert_false(cabinet_revise_tick(driver->cabinet));
    assert_int_equal(toy()->latest.players[0].held, HELD_LEFT);
}

TEST(any_presses_at_any_moments_all_count_and_the_replay_verifies)
{
    struct random dice = random_seeded(3);
    start_on_fast_display(TOY_TEAM);
    driver_describe(driver, 320, 240);
    int presses = 0, sounds = 0, rolled = 0, moved = 0;
    bool down = false;
    for (int frame = 0; frame < 6000; frame++) {
        if (frame % 4 == 0) {
            moved += toy()->latest.players[0].pointer_x;
            driver_run(driver, 1);
            sounds += count_played();
        }
        if (frame < 5900 && random_one_in(&dice, 12)) {
            down = !down;
            presses += down;
            driver_hold(driver, 0, ACTION_FIRE, down);
            driver_send(driver, (struct control_event){CONTROL_MOTION, .x = 25});
            rolled += 128;
        }
        cabinet_revise_tick(driver->cabinet);
    }
    assert_int_equal(toy()->status.scores[0], presses * TOY_POINTS);
    assert_int_equal(sounds, presses);
    assert_between(moved, rolled - 1, rolled);

    driver_hold(driver, 0, ACTION_DOWN, true);
    cabinet_revise_tick(driver->cabinet);
    run_for_initials();
    assert_replay_proves("team", stored_table("team").rows[0]);
}

TEST(a_click_between_ticks_joins)
{
    switch_on("a");
    start_brawl(1);
    cabinet_revise_tick(driver->cabinet);
    driver_send(driver, (struct control_event){CONTROL_MOTION, .player = 2, .x = 3});
    driver_run(driver, 1);
    driver_hold(driver, 2, ACTION_FIRE, true);
    cabinet_revise_tick(driver->cabinet);
    driver_hold(driver, 2, ACTION_FIRE, false);
    driver_run(driver, 1);
    assert_int_equal(toy()->status.players, SEAT(0) | SEAT(2));
}

TEST(an_open_tick_is_in_the_saved_game)
{
    start_on_fast_display(TOY_RELAY);
    driver_hold(driver, 0, ACTION_FIRE, true);
    cabinet_revise_tick(driver->cabinet);
    uint64_t hash = cabinet_summary(driver->cabinet).state_hash;
    driver_stop(driver);
    switch_on("b");
    assert_int_equal(cabinet_summary(driver->cabinet).state_hash, hash);
}

TEST(looking_ahead_shows_the_next_tick_and_leaves_no_trace)
{
    start_on_fast_display(TOY_TEAM);
    driver_hold(driver, 0, ACTION_LEFT, true);
    driver_run(driver, 2);
    struct cabinet_summary before = cabinet_summary(driver->cabinet);
    scene_begin(driver->scene, 320, 240);
    cabinet_describe_ahead(driver->cabinet, 1, 1, driver->scene);
    scene_end(driver->scene);
    char foreseen[32];
    snprintf(foreseen, sizeof foreseen, "%s", text_in(driver->scene, "HISTORY")->text);
    assert_false(driver_shows(driver, foreseen));
    assert_int_equal(cabinet_summary(driver->cabinet).ticks, before.ticks);
    assert_int_equal(cabinet_summary(driver->cabinet).state_hash, before.state_hash);

    driver_run(driver, 1);
    assert_true(driver_shows(driver, foreseen));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_press_between_ticks_shows_at_once_and_sounds_once),
        CABINET_TEST(a_sight_that_has_been_drawn_moving_is_not_taken_back),
        CABINET_TEST(any_presses_at_any_moments_all_count_and_the_replay_verifies),
        CABINET_TEST(a_click_between_ticks_joins),
        CABINET_TEST(an_open_tick_is_in_the_saved_game),
        CABINET_TEST(looking_ahead_shows_the_next_tick_and_leaves_no_trace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
