// What a bar, a school or a museum asks for: limits, opening hours, assists and decent initials.
#include "cabinet_test.h"

// Monday 5 January 2026.
#define MONDAY_AT(hour, minute) (1767571200 + (hour)*3600 + (minute)*60)

TEST(a_game_ends_at_the_time_limit_with_a_warning_and_keeps_its_score)
{
    driver_set(driver, "game.time_limit_minutes=1");
    switch_on("a");
    start_game(TOY_RELAY, 1);
    tap(ACTION_FIRE);
    run_seconds(45);
    assert_true(driver_shows(driver, "15 SECONDS LEFT"));
    tap(ACTION_UP);
    wait_for("highlight", 16);
    assert_int_equal(cabinet_summary(driver->cabinet).ticks, MINUTES(1));
    run_seconds(1);
    assert_replay_proves("relay", stored_table("relay").rows[0]);
}

TEST(pauses_add_up_to_their_limit_and_the_next_game_starts_afresh)
{
    driver_set(driver, "game.pause_limit_seconds=10");
    switch_on("a");
    start_game(TOY_RELAY, 1);
    tap(ACTION_PAUSE);
    run_seconds(6);
    tap(ACTION_START);
    wait_for("playing", 2);
    tap(ACTION_PAUSE);
    assert_true(driver_shows(driver, "3 SECONDS LEFT")); // The countdown is part of the pause.
    wait_for("playing", 5);
    run_seconds(2);
    tap(ACTION_START);
    assert_screen("playing");

    driver_send(driver, (struct control_event){CONTROL_UNPLUGGED});
    run_seconds(20);
    assert_screen("paused");
    tap(ACTION_DOWN);
    tap(ACTION_FIRE);
    start_game(TOY_RELAY, 1);
    tap(ACTION_PAUSE);
    assert_true(driver_shows(driver, "10 SECONDS LEFT"));
}

TEST(outside_its_hours_the_cabinet_is_dark_and_silent_until_a_coin_or_a_press)
{
    driver_set(driver, "cabinet.opening_hours=Mon-Fri 09:00-17:00");
    driver_set_clock(driver, MONDAY_AT(16, 59));
    switch_on("a");
    run_seconds(200);
    assert_false(driver->output.screen_off);
    driver_set_clock(driver, MONDAY_AT(17, 0));
    wait_for("closed", 2);
    for (int tick = 0; tick < MINUTES(2); tick++) {
        driver_run(driver, 1);
        assert_true(driver->output.screen_off);
        assert_int_equal(driver->output.sound.game_sound, GAME_SOUND_OFF);
        assert_int_equal(driver->output.sound.cabinet.played.count, 0);
    }
    driver_describe(driver, 320, 240);
    assert_int_equal(driver->scene->foreground.count, 0);

    const enum action wakers[] = {ACTION_COIN, ACTION_START};
    for (int i = 0; i < COUNT_OF(wakers); i++) {
        tap(wakers[i]);
        assert_screen("title");
        run_seconds(100);
        assert_false(driver->output.screen_off);
        wait_for("closed", 25);
    }
    driver_set_clock(driver, MONDAY_AT(24 + 9, 0));
    wait_for("title", 2);
}

TEST(a_cabinet_whose_clock_is_not_set_stays_open)
{
    driver_set(driver, "cabinet.opening_hours=Mon-Fri 09:00-17:00");
    switch_on("a");
    run_seconds(200);
    assert_false(driver->output.screen_off);
}

// Switches on one row of the assists, and starts the card that is `cards` to the right of theirs.
static void start_assisted(int row, int cards)
{
    driver_set(driver, "game.assists=on");
    switch_on("a");
    tap(ACTION_START);
    tap(ACTION_DOWN);
    assert_screen("assists");
    tap_times(ACTION_DOWN, row);
    tap(ACTION_FIRE);
    tap_times(ACTION_DOWN, 3 - row);
    tap(ACTION_FIRE);
    tap_times(ACTION_RIGHT, cards);
    tap(ACTION_START);
    assert_screen("playing");
}

TEST(a_slow_game_runs_at_70_percent_loses_no_tap_and_is_scored_apart)
{
    start_assisted(0, 0);
    int64_t before = cabinet_summary(driver->cabinet).ticks;
    for (int i = 0; i < 100; i++) {
        driver_hold(driver, 0, ACTION_FIRE, true);
        driver_hold(driver, 0, ACTION_FIRE, false);
        driver_run(driver, 7);
    }
    assert_int_equal(cabinet_summary(driver->cabinet).ticks - before, 490);
    assert_int_equal(toy()->status.scores[0], 100 * TOY_POINTS);

    driver_stop(driver);
    switch_on("b");
    tap(ACTION_START);
    wait_for("playing", 2);
    before = cabinet_summary(driver->cabinet).ticks;
    driver_run(driver, 100);
    assert_int_equal(cabinet_summary(driver->cabinet).ticks - before, 70);
    tap(ACTION_DOWN);
    run_for_initials();
    assert_int_equal(stored_table("relay").count, 0);
    assert_replay_proves("relay-assisted", stored_table("relay-assisted").rows[0]);
}

TEST(auto_fire_taps_a_held_button)
{
    start_assisted(1, 1);
    driver_hold(driver, 0, ACTION_FIRE, true);
    run_seconds(2);
    assert_int_equal(toy()->status.scores[0], 8 * TOY_POINTS);
}

TEST(where_a_game_wants_the_button_held_two_taps_do)
{
    start_assisted(1, 2);
    tap(ACTION_FIRE);
    run_seconds(1);
    assert_int_equal(toy()->latest.players[0].held, HELD_FIRE);
    tap(ACTION_FIRE);
    assert_int_equal(toy()->latest.players[0].held, 0);
}

TEST(initials_wait_for_a_slow_player)
{
    switch_on("a");
    play_for_points(100);
    for (int i = 0; i < 4; i++) {
        run_seconds(30);
        tap(ACTION_DOWN);
    }
    assert_screen("initials");
    wait_for("results", 41);
    run_seconds(1);
    assert_string_equal(stored_table("relay").rows[0].initials, "EAA");
}

TEST(refused_initials_are_asked_for_again_and_never_stored)
{
    driver_set(driver, "scores.refused_initials=BAA");
    switch_on("a");
    play_for_points(100);
    tap(ACTION_DOWN);
    tap_times(ACTION_FIRE, 3);
    assert_true(driver_shows(driver, "OTHER LETTERS"));
    wait_for("results", 41);
    run_seconds(1);
    assert_string_equal(stored_table("relay").rows[0].initials, "---");
}

TEST(an_owners_mazes_can_come_after_ours_first_or_alone)
{
    static const struct {
        const char *setting;
        int count;
        const char *first;
    } cases[] = {{"game.own_mazes=after", 2, "ours"},
                 {"game.own_mazes=first", 2, "theirs"},
                 {"game.own_mazes=alone", 1, "theirs"}};
    struct game_mode mode = *toy_games[TOY_RELAY]->modes[0];
    mode.content = &(struct game_content){2, {{"ours", 4}, {"theirs", 6}}};
    mode.owners_files = 1;
    const struct game_type *game = &(struct game_type){"relay", "RELAY", .modes = {&mode}};
    driver->setup.games = &game;
    driver->setup.game_count = 1;
    switch_on("a");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        driver_set(driver, cases[i].setting);
        run_seconds(1);
        tap(ACTION_START); // With one mode there is no choice.
        tap_times(ACTION_FIRE, i + 1);
        tap(ACTION_DOWN);
        run_for_initials();
        assert_int_equal(driver->cabinet->stage.content.count, cases[i].count);
        assert_string_equal(driver->cabinet->stage.content.files[0].text, cases[i].first);
        assert_replay_proves("relay", stored_table("relay").rows[0]);
        tap(ACTION_START);
    }
    driver_stop(driver);
}

TEST(an_owners_pictures_take_turns_as_pages_of_the_attract_cycle)
{
    static const struct picture pictures[] = {{{"wide", 1}, 4}, {{"tall", 1}, 0.5F}};
    driver->setup.pictures = pictures;
    driver->setup.picture_count = COUNT_OF(pictures);
    switch_on("a");
    for (int i = 0; i < 3; i++) {
        wait_for("picture", 100);
        driver_describe(driver, 320, 240);
        struct sprite shown = driver->scene->backdrops[0].items[1].sprite;
        assert_ptr_equal(shown.art, &pictures[i % 2].art);
        assert_between(shown.width / shown.height, pictures[i % 2].aspect - 0.01,
                       pictures[i % 2].aspect + 0.01);
        assert_true(shown.width <= 320 && shown.height <= 240);
        wait_for("title", 11);
    }
}

TEST(the_price_is_stated_and_a_coin_past_the_limit_still_buys)
{
    const char *const settings[] = {
        "coins.free_play=off",   "coins.currency=GBP",  "coins.slot1_value=50", "coins.price=50",
        "coins.bonus_price=100", "coins.bonus_plays=3", "coins.max_credits=3"};
    for (int i = 0; i < COUNT_OF(settings); i++) {
        driver_set(driver, settings[i]);
    }
    switch_on("a");
    assert_true(driver_shows(driver, "50p A PLAY, 3 FOR £1"));
    tap_times(ACTION_COIN, 2);
    assert_true(driver_shows(driver, "CREDITS 3"));
    driver_hold(driver, 0, ACTION_COIN, true);
    driver_run(driver, 1);
    assert_true(driver->output.refuse_coins);
    assert_true(names(&driver->output.sound.cabinet.played, "cabinet/coin"));
    assert_true(driver_shows(driver, "CREDITS 4"));

    driver_send(driver,
                (struct control_event){CONTROL_OVERFLOW, .player = -1, .model = "an encoder"});
    run_seconds(1);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_INPUT_OVERFLOWS], 1);
}

TEST(a_score_that_makes_only_this_weeks_table_is_signed_and_shown)
{
    driver_set_clock(driver, MONDAY_AT(12, 0));
    switch_on("a");
    for (int game = 0; game < TABLE_ROWS; game++) {
        play_for_points(200);
        tap(ACTION_START);
    }
    driver_set(driver, "scores.weekly=on");
    play_for_points(100);
    tap(ACTION_DOWN);
    tap(ACTION_START);
    run_seconds(6);
    assert_true(driver_shows(driver, "THIS WEEK"));
    wait_for("week-scores", 100);
    assert_true(driver_shows(driver, "THIS WEEK") && driver_shows(driver, "BAA"));
}

TEST(volume_keys_stop_at_the_ends_and_the_power_button_works_in_a_game)
{
    switch_on("a");
    start_game(TOY_RELAY, 1);
    tap_times(ACTION_VOLUME_UP, 6);
    assert_int_equal(driver->output.sound.volume, 100);
    tap(ACTION_MUTE);
    assert_int_equal(driver->output.sound.volume, 0);
    tap(ACTION_VOLUME_DOWN);
    assert_true(driver_shows(driver, "VOLUME 95"));
    tap(ACTION_POWER);
    assert_true(driver->requests & CABINET_POWER_OFF);
    driver_stop(driver);
    switch_on("b");
    assert_int_equal(driver->settings.sound_volume, 95);
    assert_screen("paused");
}

TEST(a_mistake_in_the_settings_puts_a_mark_on_the_attract_screen)
{
    switch_on("a");
    assert_false(driver_shows(driver, "CHECK SETTINGS"));
    settings_read_text(&driver->settings, "flipcade.ini", "\xff\xfe[\0c\0", 6);
    assert_true(driver_shows(driver, "CHECK SETTINGS"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_game_ends_at_the_time_limit_with_a_warning_and_keeps_its_score),
        CABINET_TEST(pauses_add_up_to_their_limit_and_the_next_game_starts_afresh),
        CABINET_TEST(outside_its_hours_the_cabinet_is_dark_and_silent_until_a_coin_or_a_press),
        CABINET_TEST(a_cabinet_whose_clock_is_not_set_stays_open),
        CABINET_TEST(a_slow_game_runs_at_70_percent_loses_no_tap_and_is_scored_apart),
        CABINET_TEST(auto_fire_taps_a_held_button),
        CABINET_TEST(where_a_game_wants_the_button_held_two_taps_do),
        CABINET_TEST(initials_wait_for_a_slow_player),
        CABINET_TEST(refused_initials_are_asked_for_again_and_never_stored),
        CABINET_TEST(an_owners_pictures_take_turns_as_pages_of_the_attract_cycle),
        CABINET_TEST(the_price_is_stated_and_a_coin_past_the_limit_still_buys),
        CABINET_TEST(a_score_that_makes_only_this_weeks_table_is_signed_and_shown),
        CABINET_TEST(an_owners_mazes_can_come_after_ours_first_or_alone),
        CABINET_TEST(volume_keys_stop_at_the_ends_and_the_power_button_works_in_a_game),
        CABINET_TEST(a_mistake_in_the_settings_puts_a_mark_on_the_attract_screen),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
