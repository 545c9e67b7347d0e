// A whole visit with nothing but a finger, a trackball or a spinner.
#include "cabinet_test.h"

#define touch(text) assert_true(driver_touch_text(driver, text))

static void place(float x, float y)
{
    driver_send(driver, (struct control_event){CONTROL_POINT, .x = x, .y = y});
}

static void roll(float x, float y)
{
    driver_send(driver, (struct control_event){CONTROL_MOTION, .x = x, .y = y});
    driver_run(driver, 1);
}

// Returns every input bit that the game saw.
static unsigned swipe(float x, float y)
{
    unsigned seen = 0;
    place(160, 120);
    driver_hold(driver, 0, ACTION_FIRE, true);
    for (int step = 1; step <= 6; step++) {
        driver_run(driver, 1);
        seen |= toy()->latest.players[0].held;
        place(160 + x * step / 6, 120 + y * step / 6);
    }
    driver_hold(driver, 0, ACTION_FIRE, false);
    driver_run(driver, 1);
    return seen | toy()->latest.players[0].held;
}

static void touch_at(float x, float y)
{
    driver_describe(driver, 320, 240);
    driver_touch(driver, (struct point){x, y});
}

TEST(a_tap_picks_the_game_that_it_is_on)
{
    switch_on("a");
    touch_at(240, 150); // The second poster.
    touch("PRESS START");
    assert_string_equal(cabinet_summary(driver->cabinet).game, "team");
    assert_string_equal(cabinet_summary(driver->cabinet).mode, "classic");
}

TEST(a_finger_alone_chooses_steers_pauses_and_signs)
{
    switch_on("a");
    touch("PRESS START");
    touch("TEAM");
    touch("BRAWL");
    touch("RELAY");
    touch("1 PLAYER");
    assert_true(driver_shows(driver, "2 PLAYERS"));
    touch("2 PLAYERS");
    touch_at(160, 110);
    assert_screen("playing");
    assert_int_equal(toy()->status.players, SEAT(0));

    assert_int_equal(swipe(-30, 4), HELD_LEFT);
    run_seconds(1);
    assert_int_equal(toy()->latest.players[0].held, HELD_LEFT);
    assert_int_equal(swipe(3, -30), HELD_LEFT | HELD_UP);
    assert_int_equal(toy()->status.scores[0], 0);
    touch_at(160, 120);
    assert_int_equal(toy()->status.scores[0], TOY_POINTS);

    run_seconds(1);
    touch_at(10, 230);
    assert_screen("paused");
    touch_at(300, 20);
    assert_screen("paused");
    touch("RESUME");
    wait_for("playing", 2);
    swipe(0, 30);
    run_for_initials();
    touch_at(104, 150); // Below the first reel.
    touch_at(214, 95);  // Above the third, twice.
    touch_at(214, 95);
    touch("DONE");
    run_seconds(2);
    assert_string_equal(stored_table("relay").rows[0].initials, "BA.");
    touch("PLAY AGAIN");
    assert_screen("playing");
}

TEST(a_trackball_alone_chooses_steers_pauses_and_signs)
{
    switch_on("a");
    tap(ACTION_FIRE);
    roll(140, 0);
    roll(-140, 0);
    tap(ACTION_FIRE);
    assert_string_equal(cabinet_summary(driver->cabinet).game, "relay");
    driver_run(driver, 1);
    assert_int_equal(toy()->latest.players[0].held, 0);
    roll(20, 3);
    assert_int_equal(toy()->latest.players[0].held, HELD_RIGHT);
    driver_hold(driver, 0, ACTION_FIRE, true);
    wait_for("paused", 4);
    driver_hold(driver, 0, ACTION_FIRE, false);
    tap(ACTION_FIRE);
    wait_for("playing", 2);
    roll(-30, 0);
    roll(0, 15);
    run_for_initials();
    roll(70, 0); // As a spinner does.
    tap(ACTION_FIRE);
    roll(0, 140);
    tap_times(ACTION_FIRE, 2);
    run_seconds(1);
    assert_string_equal(stored_table("relay").rows[0].initials, "CEA");
}

TEST(a_spinner_steers_by_turning_the_direction)
{
    static const struct {
        float counts;
        uint8_t held;
    } spins[] = {{-30, 0}, {-30, HELD_LEFT}, {60, HELD_UP}, {60, HELD_RIGHT}, {-60, HELD_UP}};
    switch_on("a");
    start_game(TOY_RELAY, 1);
    for (int i = 0; i < COUNT_OF(spins); i++) {
        driver_send(driver,
                    (struct control_event){CONTROL_MOTION, .x = spins[i].counts, .is_dial = true});
        driver_run(driver, 1);
        assert_int_equal(toy()->latest.players[0].held, spins[i].held);
    }
}

TEST(a_trackball_joins_with_its_button)
{
    switch_on("a");
    start_brawl(1);
    driver_send(driver, (struct control_event){CONTROL_MOTION, .player = 2, .x = 3});
    driver_tap_as(driver, 2, ACTION_FIRE);
    assert_int_equal(toy()->status.players, SEAT(0) | SEAT(2));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_tap_picks_the_game_that_it_is_on),
        CABINET_TEST(a_finger_alone_chooses_steers_pauses_and_signs),
        CABINET_TEST(a_trackball_alone_chooses_steers_pauses_and_signs),
        CABINET_TEST(a_spinner_steers_by_turning_the_direction),
        CABINET_TEST(a_trackball_joins_with_its_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
