// From the end of a game to the next: the highlight, the podium, initials, medals and events.
#include "cabinet_test.h"
#include "real_games.h"

#include <stdio.h>

static void tap_all(enum action action, int seats)
{
    for (int seat = 0; seat < seats; seat++) {
        driver_tap_as(driver, seat, action);
    }
}

// Seat 2 wins.
static void finish_brawl(int seats)
{
    run_seconds(3);
    for (int shot = 0; shot < 30; shot++) {
        driver_tap_as(driver, 1, ACTION_FIRE);
    }
    tap_all(ACTION_FIRE, seats);
    tap_all(ACTION_DOWN, seats);
}

static void name_history(char text[32])
{
    snprintf(text, 32, "HISTORY %08x", (uint32_t)toy()->history);
}

TEST(the_highlight_shows_the_last_seconds_exactly_as_they_were)
{
    switch_on("a");
    for (int seconds = 3; seconds < 12; seconds++) {
        start_game(TOY_RELAY, 1);
        run_seconds(seconds);
        tap(ACTION_FIRE);
        char seen[32];
        name_history(seen);
        run_seconds(1);
        tap(ACTION_DOWN);
        assert_screen("highlight");
        int ticks = 0, matches = 0;
        for (; strcmp(cabinet_screen_name(driver->cabinet), "highlight") == 0; ticks++) {
            matches += driver_shows(driver, seen);
            driver_run(driver, 1);
        }
        assert_int_equal(matches, 1);
        assert_between(ticks, SECONDS(2), SECONDS(4));
        wait_for("results", 50);
    }
}

TEST(a_rematch_takes_two_presses_and_under_8_seconds_and_keeps_the_initials)
{
    switch_on("a");
    play_for_points(100);
    tap(ACTION_DOWN);
    tap(ACTION_START);
    start_game(TOY_RELAY, 1);
    run_seconds(4);
    tap_times(ACTION_FIRE, 2);
    tap(ACTION_DOWN);
    int64_t ended = driver->cabinet->clock;
    const char *const screens[] = {"initials", "results"};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        wait_for(screens[i], 8);
        driver_run(driver, SECONDS(1) / 2);
        tap(ACTION_START);
    }
    assert_screen("playing");
    assert_true(driver->cabinet->clock - ended < SECONDS(8));
    assert_string_equal(stored_table("relay").rows[0].initials, "BAA");
    assert_int_equal(stored_table("relay").rows[0].points, 200);
}

TEST(all_seats_sign_at_once_and_one_that_is_left_stays_nameless)
{
    switch_on("a");
    start_brawl(3);
    finish_brawl(3);
    run_for_initials();
    driver_tap_as(driver, 1, ACTION_DOWN);
    driver_tap_as(driver, 0, ACTION_UP);
    driver_tap_as(driver, 1, ACTION_DOWN);
    driver_tap_as(driver, 3, ACTION_DOWN); // A bystander.
    tap_all(ACTION_START, 2);
    tap_all(ACTION_START, 2);
    assert_screen("initials");
    wait_for("results", 11);
    run_seconds(1);
    struct score_table table = stored_table("team-brawl");
    assert_string_equal(table.rows[0].initials, "CAA");
    assert_string_equal(table.rows[1].initials, "-AA");
    assert_string_equal(table.rows[2].initials, NO_INITIALS);
}

TEST(the_podium_has_the_winner_first_and_counts_the_groups_wins)
{
    driver_set(driver, "scores.initials=off");
    switch_on("a");
    for (int game = 1; game <= 3; game++) {
        start_brawl(game < 3 ? 2 : 3);
        finish_brawl(game < 3 ? 2 : 3);
        pass_the_podium();
        assert_screen("results");
        assert_true(driver_shows(driver, game == 2 ? "2 WINS" : "1 WIN"));
        assert_false(game != 2 && driver_shows(driver, "3 WINS"));
        assert_true(text_in(driver->scene, "3100")->label.x < 80);
    }
}

TEST(a_game_that_nobody_played_asks_for_no_initials)
{
    driver_destroy(driver);
    driver = driver_create(real_games(), real_game_count());
    driver_set(driver, "game.lives=1");
    switch_on("a");
    start_game(0, 1);
    while (driver->cabinet->play.live) {
        driver_run(driver, 1);
    }
    assert_true(driver->cabinet->ending.placing.placed != 0);
    assert_screen("results");
}

TEST(play_shows_the_next_medal_or_score_and_the_table_has_the_medals)
{
    switch_on("a");
    wait_for("scores", 60);
    run_seconds(1);
    assert_true(driver_shows(driver, "COMPUTER") && driver_shows(driver, "900"));
    play_for_points(400);
    tap(ACTION_START);
    start_game(TOY_RELAY, 1);
    assert_true(driver_shows(driver, "NEXT: BRONZE 300"));
    tap_times(ACTION_FIRE, 3);
    assert_true(driver_shows(driver, "YOU HAVE WON BRONZE"));
    run_seconds(4);
    assert_true(driver_shows(driver, "NEXT: AAA 400"));
    tap_times(ACTION_FIRE, 2);
    assert_true(driver_shows(driver, "NEXT: SILVER 600"));
    assert_int_equal(stored_table("relay").count, 1);
}

TEST(only_a_score_made_with_other_lives_or_difficulty_is_marked)
{
    driver_set(driver, "game.lives=3");
    switch_on("a");
    for (int game = 0; game < 2; game++) {
        start_game(TOY_RELAY, 1);
        tap(ACTION_FIRE);
        tap_times(ACTION_DOWN, 3);
        wait_for("results", 50);
        run_seconds(7);
        assert_int_equal(driver_shows(driver, "* OTHER"), game == 1);
        driver_set(driver, "game.difficulty=easy");
    }
    assert_int_equal(stored_table("relay").rows[1].difficulty, DIFFICULTY_EASY);
}

TEST(an_exhibit_goes_straight_to_play_and_can_hide_the_free_play_line)
{
    driver_set(driver, "game.offer=BRAWL");
    driver_set(driver, "coins.show_free_play=off");
    switch_on("a");
    assert_false(driver_shows(driver, "FREE PLAY"));
    driver_tap_as(driver, 2, ACTION_FIRE);
    assert_screen("playing");
    assert_int_equal(toy()->status.players, SEAT(2));
    wait_for("title", 100);

    driver_set(driver, "coins.free_play=off");
    tap(ACTION_START);
    assert_true(driver_shows(driver, "INSERT COIN"));
    assert_false(driver->cabinet->play.live);
}

static char heard[2048];

static void listen_to(void *context, const char *line)
{
    (void)context;
    snprintf(strchr(heard, '\0'), sizeof heard - strlen(heard), "%s", line);
}

TEST(each_thing_that_happens_is_an_event)
{
    driver->setup.listener = listen_to;
    driver_set(driver, "coins.free_play=off");
    driver_set(driver, "game.offer=TEAM");
    switch_on("a");
    driver_tap_as(driver, 1, ACTION_COIN);
    start_brawl(1);
    tap(ACTION_COIN);
    driver_tap_as(driver, 2, ACTION_START);
    driver_tap_as(driver, 2, ACTION_FIRE);
    driver_tap_as(driver, 2, ACTION_FIRE);
    tap_all(ACTION_DOWN, 3);
    for (char *quote; (quote = strchr(heard, '"'));) {
        *quote = '\'';
    }
    assert_string_equal(
        heard,
        "{'event': 'coin', 'slot': 2, 'credits': 1}\n"
        "{'event': 'choice', 'game': 'team', 'mode': 'classic', 'daily': false}\n"
        "{'event': 'choice', 'game': 'team', 'mode': 'brawl', 'daily': false}\n"
        "{'event': 'start', 'game': 'team', 'mode': 'brawl', 'daily': false, 'seats': [1]}\n"
        "{'event': 'coin', 'slot': 1, 'credits': 1}\n"
        "{'event': 'join', 'seat': 3}\n"
        "{'event': 'ending', 'game': 'team', 'mode': 'brawl', 'daily': false, 'seats': [1, 3], "
        "'scores': [0, 200], 'winners': [3]}\n"
        "{'event': 'high_score', 'seat': 3, 'table': 'team-brawl', 'rank': 1, 'score': 200}\n");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(the_highlight_shows_the_last_seconds_exactly_as_they_were),
        CABINET_TEST(a_rematch_takes_two_presses_and_under_8_seconds_and_keeps_the_initials),
        CABINET_TEST(all_seats_sign_at_once_and_one_that_is_left_stays_nameless),
        CABINET_TEST(the_podium_has_the_winner_first_and_counts_the_groups_wins),
        CABINET_TEST(a_game_that_nobody_played_asks_for_no_initials),
        CABINET_TEST(play_shows_the_next_medal_or_score_and_the_table_has_the_medals),
        CABINET_TEST(only_a_score_made_with_other_lives_or_difficulty_is_marked),
        CABINET_TEST(an_exhibit_goes_straight_to_play_and_can_hide_the_free_play_line),
        CABINET_TEST(each_thing_that_happens_is_an_event),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
