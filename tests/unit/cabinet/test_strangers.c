// What people do who have not read the manual: hammer Start, join too late, and try the lock.
#include "base/warnings.h"
#include "cabinet_test.h"
#include "real_games.h"

static int credits(void)
{
    return driver->cabinet->archive.records.books.credits;
}

static void switch_on_with_credits(int count)
{
    driver_set(driver, "coins.free_play=off");
    switch_on("a");
    tap_times(ACTION_SERVICE_CREDIT, count);
}

static void hammer_start(int seat, int times, int period)
{
    for (int i = 0; i < times; i++) {
        driver_tap_as(driver, seat, ACTION_START);
        driver_run(driver, period - 4);
    }
}

static void hold_chord(int seat)
{
    for (int pressed = 1; pressed >= 0; pressed--) {
        driver_hold(driver, seat, ACTION_UP, pressed);
        driver_hold(driver, seat, ACTION_START, pressed);
        run_seconds(pressed ? 4 : 1);
    }
}

TEST(start_pressed_again_plays_after_starting_resuming_and_joining)
{
    const struct {
        int times, period;
    } ways[] = {{3, 6}, {3, 20}, {3, 70}, {30, 8}, {12, 40}};
    switch_on("a");
    for (int i = 0; i < COUNT_OF(ways); i++) {
        hammer_start(0, ways[i].times, ways[i].period);
        assert_screen("playing");
        run_seconds(2);
        tap(ACTION_START);
        assert_screen("paused");
        hammer_start(0, ways[i].times, ways[i].period);
        run_seconds(2);
        assert_screen("playing");
        wait_for("title", 90);
    }
    start_brawl(1);
    run_seconds(5);
    hammer_start(2, 30, 8);
    assert_screen("playing");
    assert_int_equal(toy()->status.players, SEAT(0) | SEAT(2));
    tap(ACTION_START);
    assert_screen("paused");
}

TEST(no_seat_is_offered_near_the_time_limit)
{
    driver_set(driver, "game.time_limit_minutes=1");
    switch_on_with_credits(2);
    start_brawl(1);
    run_seconds(14);
    assert_true(driver_shows(driver, "TO JOIN"));
    run_seconds(2);
    assert_false(driver_shows(driver, "TO JOIN"));
    assert_int_equal(driver->output.start_lamps, 0);
    driver_tap_as(driver, 1, ACTION_START);
    assert_int_equal(toy()->status.players, SEAT(0));
    assert_int_equal(credits(), 1);
}

TEST(a_newcomer_who_ends_the_game_gets_nothing_back)
{
    switch_on_with_credits(3);
    start_brawl(1);
    driver_tap_as(driver, 1, ACTION_START);
    driver_tap_as(driver, 2, ACTION_START);
    tap(ACTION_PAUSE);
    driver_tap_as(driver, 2, ACTION_DOWN);
    driver_tap_as(driver, 2, ACTION_FIRE);
    run_seconds(1);
    assert_true(driver_shows(driver, "CREDIT RETURNED"));
    assert_int_equal(stored_books().credits, 1);
}

// Returns the game's length. The last seat's Start is pressed at that tick, unless it is negative.
static int64_t play_and_join(const struct game_mode *mode, int64_t joining_at)
{
    driver_destroy(driver);
    driver = driver_create(real_games(), real_game_count());
    switch_on_with_credits(mode->min_players + 1);
    assert_true(driver_start_game(driver, mode, mode->min_players));
    const struct session *session = &driver->cabinet->stage.session;
    while (driver->cabinet->play.live) {
        for (int seat = 0; seat < mode->min_players; seat++) {
            driver_send(driver, (struct control_event){CONTROL_RAW, .player = seat, .pressed = true,
                                                       .is_dead = true, .model = "pad"});
        }
        driver_hold(driver, MAX_PLAYERS - 1, ACTION_START, session->ticks == joining_at);
        driver_send(driver,
                    (struct control_event){CONTROL_RAW, .player = MAX_PLAYERS - 1, .pressed = true,
                                           .is_dead = true, .model = "pad"});
        driver_run(driver, 1);
    }
    return session->ticks;
}

TEST(in_every_open_mode_a_credit_buys_a_fair_game_or_is_not_lost)
{
    for (int game = 0; game < real_game_count(); game++) {
        const struct game_type *type = real_games()[game];
        for (int i = 0; i < game_mode_count(type); i++) {
            const struct game_mode *mode = type->modes[i];
            int64_t end = mode->open ? play_and_join(mode, -1) : 0;
            for (int64_t early = SECONDS(1); early < end - SECONDS(1); early *= 3) {
                int64_t played = play_and_join(mode, end - early) - (end - early);
                assert_int_equal(credits(), played >= FAIR_TICKS &&
                                                    (driver->cabinet->stage.session.status.players &
                                                     SEAT(MAX_PLAYERS - 1))
                                                ? 0
                                                : 1);
            }
        }
    }
}

TEST(with_a_pin_the_chord_at_an_empty_seat_does_nothing_to_a_game)
{
    switch_on_with_credits(2);
    driver_set(driver, "cabinet.pin=1234");
    start_brawl(1);
    hold_chord(1);
    assert_screen("playing");
    assert_int_equal(credits(), 1);
    tap(ACTION_FIRE);
    tap(ACTION_START);
    hold_chord(1);
    assert_screen("paused");
    hold_chord(0);
    assert_screen("pin");
    tap(ACTION_START);
    tap(ACTION_DOWN);
    tap(ACTION_FIRE);
    hold_chord(1);
    assert_screen("initials");
}

TEST(nothing_at_the_keypad_holds_a_game_past_the_pause_limit)
{
    const enum action actions[] = {ACTION_SERVICE, ACTION_START, ACTION_PAUSE,
                                   ACTION_FIRE,    ACTION_LEFT,  ACTION_RIGHT};
    driver_set(driver, "cabinet.pin=9753");
    driver_set(driver, "game.pause_limit_seconds=15");
    for (uint32_t seed = 1; seed <= 20; seed++) {
        struct random random = random_seeded(seed);
        switch_on("a");
        start_game(TOY_RELAY, 1);
        int64_t began = driver->cabinet->clock;
        tap(ACTION_SERVICE);
        assert_screen("pin");
        while (driver->cabinet->clock < began + SECONDS(40)) {
            if (seed % 4 == 0) {
                hold_chord(0);
            }
            tap(actions[random_between(&random, seed % 2 ? 0 : 4, COUNT_OF(actions) - 1)]);
        }
        int64_t held = driver->cabinet->clock - began - cabinet_summary(driver->cabinet).ticks;
        assert_between(held, SECONDS(14), SECONDS(17));
        wait_for("title", 90);
        driver_stop(driver);
    }
}

TEST(with_a_pin_only_the_computers_own_button_powers_off)
{
    driver_set(driver, "cabinet.pin=1111");
    switch_on("a");
    for (int at_keypad = 0; at_keypad <= 1; at_keypad++) {
        tap(ACTION_POWER);
        tap(ACTION_OVERLAY);
        run_seconds(1);
        assert_true(cabinet_is_locked(driver->cabinet));
        assert_false(cabinet_shows_overlay(driver->cabinet));
        assert_false(driver->requests & CABINET_POWER_OFF);
        tap(ACTION_SERVICE);
    }
    tap_times(ACTION_FIRE, 3);
    wait_for("service", 3);
    assert_false(cabinet_is_locked(driver->cabinet));
    tap(ACTION_OVERLAY);
    run_seconds(1);
    assert_true(cabinet_shows_overlay(driver->cabinet));

    tap(ACTION_START);
    assert_true(cabinet_is_locked(driver->cabinet));
    driver_send(driver, (struct control_event){CONTROL_ACTION, .action = ACTION_POWER,
                                               .pressed = true, .is_built_in = true});
    driver_run(driver, 1);
    assert_true(driver->requests & CABINET_POWER_OFF);
}

TEST(prices_without_a_pin_are_a_warning)
{
    switch_on_with_credits(0);
    tap(ACTION_SERVICE);
    choose("Warnings");
    assert_true(driver_shows(driver, "no PIN"));
    assert_int_equal(warnings_count("no PIN"), 1);
    driver_set(driver, "cabinet.pin=1234");
    driver_run(driver, 1);
    assert_int_equal(warnings_count("no PIN"), 0);
    driver_set(driver, "cabinet.pin=off");
    driver_set(driver, "coins.free_play=on");
    driver_run(driver, 1);
    assert_int_equal(warnings_count("no PIN"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(start_pressed_again_plays_after_starting_resuming_and_joining),
        CABINET_TEST(no_seat_is_offered_near_the_time_limit),
        CABINET_TEST(a_newcomer_who_ends_the_game_gets_nothing_back),
        CABINET_TEST(in_every_open_mode_a_credit_buys_a_fair_game_or_is_not_lost),
        CABINET_TEST(with_a_pin_the_chord_at_an_empty_seat_does_nothing_to_a_game),
        CABINET_TEST(nothing_at_the_keypad_holds_a_game_past_the_pause_limit),
        CABINET_TEST(with_a_pin_only_the_computers_own_button_powers_off),
        CABINET_TEST(prices_without_a_pin_are_a_warning),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
