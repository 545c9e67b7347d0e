// Who plays from which seat: starting, joining, paying, and the sides of a cocktail table.
#include "cabinet_test.h"

static void insert_coins(int count)
{
    driver_set(driver, "coins.free_play=off");
    switch_on("a");
    tap_times(ACTION_COIN, count);
}

static int credits(void)
{
    return driver->cabinet->archive.records.books.credits;
}

TEST(start_2_on_the_choice_screen_starts_a_game_for_two)
{
    insert_coins(1);
    tap(ACTION_START);
    driver_tap_as(driver, 1, ACTION_START);
    assert_screen("choice");
    assert_true(driver_shows(driver, "2 PLAYERS") && driver_shows(driver, "INSERT COIN"));
    tap(ACTION_COIN);
    driver_tap_as(driver, 1, ACTION_START);
    assert_screen("playing");
    assert_int_equal(toy()->status.players, FIRST_SEATS(2));
    assert_int_equal(credits(), 0);
}

TEST(someone_alone_at_seat_2_can_still_ask_for_one_player)
{
    insert_coins(2);
    driver_tap_as(driver, 1, ACTION_START);
    driver_tap_as(driver, 1, ACTION_DOWN);
    driver_tap_as(driver, 1, ACTION_START);
    driver_tap_as(driver, 1, ACTION_FIRE);
    assert_int_equal(toy()->status.scores[0], TOY_POINTS);
    assert_int_equal(credits(), 1);
}

TEST(an_empty_seat_leaves_a_paid_game_alone)
{
    insert_coins(3);
    start_game(TOY_TEAM, 1);
    for (int seat = 1; seat < MAX_PLAYERS; seat++) {
        for (enum action action = ACTION_UP; action <= ACTION_START; action++) {
            driver_tap_as(driver, seat, action);
        }
        driver_send(driver, (struct control_event){CONTROL_STICK, .player = seat, .x = 1});
        driver_send(driver, (struct control_event){CONTROL_MOTION, .player = seat, .x = 50});
        driver_run(driver, 1);
        assert_memory_equal(&toy()->latest, &(struct game_input){0}, sizeof(struct game_input));
    }
    assert_screen("playing");
    assert_int_equal(toy()->status.scores[0], 0);
    assert_int_equal(credits(), 2);

    run_seconds(2);
    tap(ACTION_START);
    driver_tap_as(driver, 1, ACTION_DOWN);
    driver_tap_as(driver, 1, ACTION_FIRE);
    assert_screen("paused");
}

TEST(joining_costs_a_credit_and_is_in_the_replay)
{
    insert_coins(1);
    start_brawl(1);
    assert_true(driver_shows(driver, "INSERT COIN TO JOIN"));
    assert_int_equal(driver->output.start_lamps, 0);
    driver_tap_as(driver, 3, ACTION_START);
    assert_int_equal(toy()->status.players, SEAT(0));

    tap(ACTION_COIN);
    assert_int_equal(driver->output.start_lamps, SEAT(1) | SEAT(2) | SEAT(3));
    driver_tap_as(driver, 3, ACTION_START);
    assert_screen("playing");
    assert_int_equal(toy()->status.players, SEAT(0) | SEAT(3));
    assert_int_equal(credits(), 0);
    for (int i = 0; i < 9; i++) {
        driver_tap_as(driver, 3, ACTION_FIRE);
    }
    driver_tap_as(driver, 3, ACTION_DOWN);
    tap(ACTION_DOWN);
    run_for_initials();
    driver_tap_as(driver, 3, ACTION_START);
    run_seconds(3);
    assert_true(driver_shows(driver, "PLAYER 4 WINS") && driver_shows(driver, "SHOTS: 9"));

    struct score_table table = stored_table("team-brawl");
    assert_int_equal(table.count, 1); // The computers have scored too, but are not entered.
    assert_true(toy()->status.scores[1] > 0);
    assert_int_equal(table.rows[0].player, 3);
    assert_replay_proves("team-brawl", table.rows[0]);
}

TEST(a_power_cut_keeps_a_player_who_has_just_joined)
{
    insert_coins(2);
    start_brawl(1);
    driver_tap_as(driver, 2, ACTION_START);
    run_seconds(1);
    driver_kill(driver);
    switch_on("b");
    assert_screen("paused");
    assert_int_equal(toy()->status.players, SEAT(0) | SEAT(2));
    assert_int_equal(credits(), 0);
}

TEST(a_restored_game_goes_to_the_seat_that_resumes_it)
{
    switch_on("a");
    start_brawl(1);
    driver_stop(driver);
    switch_on("b");
    driver_tap_as(driver, 2, ACTION_START);
    wait_for("playing", 2);
    driver_tap_as(driver, 2, ACTION_FIRE);
    assert_int_equal(toy()->status.players, SEAT(0));
    assert_int_equal(toy()->status.scores[0], TOY_POINTS);
}

TEST(each_side_of_a_cocktail_table_has_its_own_up)
{
    driver_set(driver, "cabinet.cocktail=on");
    static const struct {
        int seat;
        uint8_t held;
        int8_t stick_x, stick_y;
    } sides[] = {{0, HELD_UP, 0, -127},
                 {1, HELD_DOWN, 0, 127},
                 {2, HELD_RIGHT, 127, 0},
                 {3, HELD_LEFT, -127, 0}};
    for (int i = 0; i < COUNT_OF(sides); i++) {
        int seat = sides[i].seat;
        switch_on("a");
        driver_tap_as(driver, seat, ACTION_FIRE);
        driver_tap_as(driver, seat, ACTION_RIGHT);
        driver_tap_as(driver, seat, ACTION_FIRE);
        driver_hold(driver, seat, ACTION_UP, true);
        driver_send(driver, (struct control_event){CONTROL_STICK, .player = seat, .y = -1});
        driver_run(driver, 1);
        assert_int_equal(toy()->latest.players[0].held, sides[i].held);
        assert_int_equal(toy()->latest.players[0].stick_x, sides[i].stick_x);
        assert_int_equal(toy()->latest.players[0].stick_y, sides[i].stick_y);
        driver_hold(driver, seat, ACTION_UP, false);
        driver_tap_as(driver, seat, ACTION_PAUSE);
        driver_tap_as(driver, seat, ACTION_DOWN);
        driver_tap_as(driver, seat, ACTION_FIRE);
        driver_stop(driver);
    }
}

TEST(the_results_give_the_gap_and_one_press_plays_again)
{
    insert_coins(3);
    play_for_points(500);
    tap(ACTION_START);
    assert_true(driver_shows(driver, "NEW BEST SCORE"));
    play_for_points(200);
    tap(ACTION_START);
    assert_true(driver_shows(driver, "NEXT: BRONZE 300"));
    tap_times(ACTION_FIRE, 20); // Still hammering.
    assert_screen("results");
    tap(ACTION_START);
    assert_screen("playing");
    assert_int_equal(credits(), 0);
    tap(ACTION_DOWN);
    pass_the_podium();
    tap(ACTION_START);
    assert_screen("choice");
}

TEST(a_mode_that_races_the_record_is_told_its_pace_even_after_a_restart)
{
    switch_on("a");
    start_brawl(1);
    assert_false(driver_shows(driver, "PACE"));
    tap(ACTION_FIRE);
    run_seconds(2);
    tap(ACTION_FIRE);
    tap(ACTION_DOWN);
    wait_for("title", 60);
    start_brawl(1);
    run_seconds(1);
    assert_true(driver_shows(driver, "PACE 100."));
    driver_stop(driver);
    switch_on("b");
    assert_true(driver_shows(driver, "PACE 100."));
    tap(ACTION_START);
    run_seconds(4);
    assert_true(driver_shows(driver, "PACE 200."));
}

TEST(a_tall_screen_has_scores_of_its_own_also_for_a_named_game)
{
    driver->setup.start_game = toy_games[TOY_TEAM];
    driver->setup.start_mode = toy_games[TOY_TEAM]->modes[1];
    switch_on("a");
    driver->machine.tall = true; // The display is opened after the cabinet.
    tap(ACTION_FIRE);
    tap(ACTION_DOWN);
    run_seconds(1);
    assert_int_equal(stored_table("team-brawl").count, 0);
    assert_replay_proves("team-brawl-tall", stored_table("team-brawl-tall").rows[0]);
}

TEST(the_offer_can_name_games_and_modes)
{
    static const struct {
        const char *setting;
        int count;
        const char *first;
    } cases[] = {{"game.offer=all", 3, "classic"},
                 {"game.offer=team", 2, "classic"},
                 {"game.offer=Brawl", 1, "brawl"},
                 {"game.offer=classic", 2, "classic"},
                 {"game.offer=team/brawl , relay", 2, "classic"},
                 {"game.offer=team-brawl", 1, "brawl"}};
    switch_on("a");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const struct offer *offers[MAX_OFFERS];
        driver_set(driver, cases[i].setting);
        assert_int_equal(lineup_on_offer(&driver->cabinet->lineup, offers), cases[i].count);
        assert_string_equal(offers[0]->mode->id, cases[i].first);
    }
}

static void coin_edge(int coin_switch, bool closed)
{
    driver_send(driver, (struct control_event){CONTROL_ACTION, .action = ACTION_COIN,
                                               .pressed = closed, .coin_switch = coin_switch});
    driver_run(driver, 2);
}

TEST(two_switches_of_one_slot_are_counted_apart)
{
    insert_coins(0);
    for (int pair = 0; pair < 10; pair++) {
        for (int edge = 0; edge < 4; edge++) {
            coin_edge(edge % 2, edge < 2);
        }
    }
    coin_edge(0, true);
    run_seconds(3);
    for (int edge = 0; edge < 10; edge++) {
        coin_edge(1, edge % 2 == 0);
    }
    run_seconds(1);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS], 20 + 1 + 5);
    assert_true(driver->output.refuse_coins); // The credits are at their cap of 20.
}

static void hold_button(int code, bool pressed)
{
    driver_send(driver,
                (struct control_event){CONTROL_RAW, .action = ACTION_FIRE, .pressed = pressed,
                                       .raw = {RAW_KEY, code}, .model = "Pad"});
}

TEST(with_no_start_any_button_joins_and_two_held_at_rest_pause)
{
    switch_on("a");
    start_brawl(1);
    driver_tap_as(driver, 2, ACTION_FIRE);
    assert_int_equal(toy()->status.players, SEAT(0) | SEAT(2));

    hold_button(1, true);
    driver_hold(driver, 0, ACTION_FIRE, true);
    run_seconds(4);
    hold_button(2, true);
    driver_hold(driver, 0, ACTION_LEFT, true);
    run_seconds(4);
    assert_screen("playing");
    driver_hold(driver, 0, ACTION_LEFT, false);
    wait_for("paused", 4);
}

TEST(a_player_who_is_knocked_out_while_firing_spends_no_credit)
{
    insert_coins(3);
    start_brawl(1);
    driver_tap_as(driver, 2, ACTION_FIRE);
    assert_int_equal(credits(), 1);
    struct toy_state *game = driver->cabinet->stage.session.state;
    game->status.players &= ~SEAT(2);
    game->status.open_seats |= SEAT(2);
    for (int i = 0; i < 20; i++) {
        driver_tap_as(driver, 2, ACTION_FIRE);
        driver_run(driver, SECONDS(1) / 4);
    }
    assert_int_equal(credits(), 1);
    run_seconds(2);
    driver_tap_as(driver, 2, ACTION_FIRE);
    assert_int_equal(credits(), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(start_2_on_the_choice_screen_starts_a_game_for_two),
        CABINET_TEST(someone_alone_at_seat_2_can_still_ask_for_one_player),
        CABINET_TEST(an_empty_seat_leaves_a_paid_game_alone),
        CABINET_TEST(joining_costs_a_credit_and_is_in_the_replay),
        CABINET_TEST(a_power_cut_keeps_a_player_who_has_just_joined),
        CABINET_TEST(a_restored_game_goes_to_the_seat_that_resumes_it),
        CABINET_TEST(each_side_of_a_cocktail_table_has_its_own_up),
        CABINET_TEST(the_results_give_the_gap_and_one_press_plays_again),
        CABINET_TEST(a_mode_that_races_the_record_is_told_its_pace_even_after_a_restart),
        CABINET_TEST(a_tall_screen_has_scores_of_its_own_also_for_a_named_game),
        CABINET_TEST(the_offer_can_name_games_and_modes),
        CABINET_TEST(two_switches_of_one_slot_are_counted_apart),
        CABINET_TEST(with_no_start_any_button_joins_and_two_held_at_rest_pause),
        CABINET_TEST(a_player_who_is_knocked_out_while_firing_spends_no_credit),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
