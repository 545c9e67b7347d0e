// A cabinet as players meet it.
#include "cabinet_test.h"

TEST(coin_choice_game_initials_and_table)
{
    driver_set(driver, "coins.free_play=off");
    switch_on("a");
    assert_true(driver_shows(driver, "INSERT COIN"));
    tap_times(ACTION_START, 2);
    assert_screen("choice");
    tap(ACTION_COIN);
    assert_true(driver_shows(driver, "CREDITS 1") && driver_shows(driver, "PRESS START"));
    tap(ACTION_RIGHT);
    tap(ACTION_FIRE);
    assert_screen("playing");
    assert_string_equal(cabinet_summary(driver->cabinet).game, "team");
    assert_true(driver->requests & CABINET_REHEARSE);
    assert_true(driver_shows(driver, "CREDITS 0"));

    tap_times(ACTION_FIRE, 3);
    run_seconds(4);
    tap(ACTION_DOWN);
    run_for_initials();
    tap(ACTION_DOWN);
    tap(ACTION_FIRE);
    tap(ACTION_FIRE);
    tap(ACTION_LEFT);
    tap(ACTION_UP);
    tap(ACTION_RIGHT);
    tap_times(ACTION_DOWN, 25);
    tap(ACTION_FIRE);
    assert_screen("results");
    assert_true(driver_shows(driver, "B-Z"));
    wait_for("title", 12);

    struct score_table table = stored_table("team");
    assert_int_equal(table.count, 1);
    assert_string_equal(table.rows[0].initials, "B-Z");
    assert_int_equal(table.rows[0].points, 300);
    assert_replay_proves("team", table.rows[0]);
    assert_null(stored("game.save").data);
    struct books books = stored_books();
    assert_int_equal(books.credits, 0);
    assert_int_equal(books.lifetime.counts[COUNTER_COINS], 1);
    assert_int_equal(books.lifetime.counts[COUNTER_PLAYS], 1);
    assert_int_equal(mean_game_seconds(&books.lifetime), 4);
}

TEST(pricing_shows_parts_and_coins_buy_beyond_the_cap)
{
    driver_set(driver, "coins.free_play=off");
    driver_set(driver, "coins.coins_per_credit=3");
    driver_set(driver, "coins.credits_per_coin=2");
    driver_set(driver, "coins.max_credits=5");
    switch_on("a");
    tap_times(ACTION_COIN, 4);
    assert_true(driver_shows(driver, "CREDITS 2 + 1/3"));
    tap(ACTION_SERVICE_CREDIT);
    assert_true(driver_shows(driver, "CREDITS 3 + 1/3"));
    tap_times(ACTION_COIN, 6);
    driver_tap_as(driver, 1, ACTION_COIN);
    run_seconds(1);
    struct books books = stored_books();
    assert_int_equal(books.credits, 7);
    assert_int_equal(books.part_coins, 2);
    assert_int_equal(books.lifetime.counts[COUNTER_COINS], 11);
    assert_int_equal(books.lifetime.counts[COUNTER_COINS_SLOT_2], 1);
    assert_int_equal(books.lifetime.counts[COUNTER_SERVICE_CREDITS], 1);
}

TEST(coins_are_taken_and_heard_on_every_screen)
{
    driver_set(driver, "coins.free_play=off");
    driver_set(driver, "sound.attract=off");
    switch_on("a");
    const enum action onwards[] = {ACTION_START, ACTION_START,   ACTION_PAUSE,
                                   ACTION_START, ACTION_SERVICE, ACTION_START};
    const char *const screens[] = {"title", "choice", "playing", "paused", "resuming", "service"};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        assert_screen(screens[i]);
        int before = driver->cabinet->archive.records.books.credits;
        driver_hold(driver, 0, ACTION_COIN, true);
        driver_hold(driver, 0, ACTION_COIN, false);
        driver_run(driver, 1);
        assert_true(names(&driver->output.sound.cabinet.played, "cabinet/coin"));
        assert_int_equal(driver->cabinet->archive.records.books.credits, before + 1);
        tap(onwards[i]);
    }
}

TEST(a_jammed_coin_switch_is_flagged_and_pays_once)
{
    driver_set(driver, "coins.free_play=off");
    switch_on("a");
    driver_hold(driver, 1, ACTION_COIN, true);
    run_seconds(1);
    assert_false(driver_shows(driver, "JAMMED"));
    run_seconds(20);
    assert_true(driver_shows(driver, "COIN SLOT 2 IS JAMMED"));
    driver_hold(driver, 1, ACTION_COIN, false);
    assert_true(driver_shows(driver, "CREDITS 1"));
    assert_int_equal(stored_books().lifetime.counts[COUNTER_COIN_JAMS], 1);
}

TEST(two_players_cost_two_credits)
{
    driver_set(driver, "coins.free_play=off");
    switch_on("a");
    tap(ACTION_COIN);
    tap(ACTION_START);
    tap(ACTION_UP);
    tap(ACTION_START);
    assert_screen("choice");
    tap(ACTION_COIN);
    tap(ACTION_START);
    assert_screen("playing");
    assert_int_equal(driver->cabinet->stage.session.options.seats, FIRST_SEATS(2));
    assert_true(driver_shows(driver, "CREDITS 0"));
}

TEST(the_attract_cycle_shows_everything_and_changes_no_record)
{
    driver_set(driver, "game.daily_challenge=off");
    switch_on("a");
    play_for_points(200);
    wait_for("title", 60);
    driver_stop(driver);
    switch_on("b");
    const char *const cycle[] = {"title", "help", "attract-demo", "scores", "best-game",
                                 "title", "help", "attract-demo", "scores", "title"};
    for (int i = 1; i < COUNT_OF(cycle); i++) {
        while (strcmp(cabinet_screen_name(driver->cabinet), cycle[i - 1]) == 0) {
            driver_run(driver, 1);
            assert_int_equal(driver->output.rumble[0].percent, 0);
        }
        assert_screen(cycle[i]);
        if (i == 5) {
            assert_int_equal(cabinet_summary(driver->cabinet).scores[0], 200);
        }
    }
    driver_stop(driver);
    assert_int_equal(stored_table("relay").count, 1);
    assert_int_equal(stored_table("team").count, 0);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_PLAYS], 1);
}

static int sounds_within(int seconds)
{
    int sounds = 0;
    for (int tick = 0; tick < SECONDS(seconds); tick++) {
        driver_run(driver, 1);
        sounds +=
            driver->output.sound.game.played.count + driver->output.sound.cabinet.played.count;
    }
    return sounds;
}

TEST(an_idle_cabinet_dims_falls_silent_and_seldom_writes)
{
    switch_on("a");
    run_seconds(2);
    long at_start = driver->disk.files.bytes_written;
    assert_true(sounds_within(14 * 60 - 2) > 0);
    assert_false(cabinet_is_dimmed(driver->cabinet));
    run_seconds(61);
    assert_true(cabinet_is_dimmed(driver->cabinet));
    assert_int_equal(sounds_within(45 * 60), 0);
    assert_true(driver->disk.files.bytes_written - at_start < 100000);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_SECONDS_ON], 3600);
    tap(ACTION_LEFT);
    assert_false(cabinet_is_dimmed(driver->cabinet));
    driver_set(driver, "sound.attract=off");
    assert_int_equal(sounds_within(120), 0);
}

TEST(only_games_on_offer_can_be_chosen)
{
    driver_set(driver, "game.offer= Team ");
    switch_on("a");
    tap(ACTION_START);
    tap(ACTION_RIGHT);
    assert_false(driver_shows(driver, "RELAY"));
    tap(ACTION_START);
    assert_string_equal(cabinet_summary(driver->cabinet).game, "team");
}

TEST(choice_and_initials_time_out_even_with_a_stuck_stick)
{
    switch_on("a");
    play_for_points(100);
    wait_for("results", 41);
    wait_for("title", 11);
    assert_string_equal(stored_table("relay").rows[0].initials, "---");
    tap(ACTION_FIRE);
    driver_hold(driver, 0, ACTION_RIGHT, true);
    wait_for("title", 31);
    run_seconds(5);
    assert_screen("title");
}

TEST(the_press_that_starts_a_game_does_not_fire)
{
    switch_on("a");
    tap(ACTION_FIRE);
    driver_hold(driver, 0, ACTION_FIRE, true);
    run_seconds(1);
    assert_screen("playing");
    assert_int_equal(toy()->status.scores[0], 0);
}

TEST(whoever_starts_a_solo_game_plays_it_and_gets_the_rumble)
{
    switch_on("a");
    driver_tap_as(driver, 1, ACTION_FIRE);
    driver_tap_as(driver, 1, ACTION_RIGHT);
    driver_tap_as(driver, 1, ACTION_FIRE);
    driver_hold(driver, 1, ACTION_FIRE, true);
    driver_run(driver, 1);
    assert_int_equal(toy()->status.scores[0], TOY_POINTS);
    assert_int_equal(driver->output.rumble[0].percent, 0);
    assert_int_equal(driver->output.rumble[1].percent, 50);

    assert_true(driver_shows(driver, "TOY 100"));
    driver_send(driver, (struct control_event){CONTROL_POINT, .player = 1, .x = 160, .y = 45});
    driver_run(driver, 1);
    assert_int_equal(toy()->latest.players[0].pointer_x, POINTER_SPAN / 2);
    assert_int_equal(toy()->latest.players[0].pointer_y, POINTER_SPAN / 4);
}

TEST(two_players_take_turns_with_one_pad_and_both_sign)
{
    switch_on("a");
    start_game(TOY_RELAY, 2);
    tap(ACTION_FIRE);
    tap(ACTION_DOWN);
    assert_false(cabinet_is_upside_down(driver->cabinet));
    tap_times(ACTION_FIRE, 2);
    tap(ACTION_DOWN);
    for (int player = 0; player < 2; player++) {
        run_for_initials();
        tap_times(ACTION_DOWN, player + 1);
        tap(ACTION_START);
    }
    run_seconds(1);
    struct score_table table = stored_table("relay");
    assert_string_equal(table.rows[0].initials, "CAA");
    assert_string_equal(table.rows[1].initials, "BAA");
    assert_int_equal(table.rows[0].player, 1);
    assert_replay_proves("relay", table.rows[0]);
    assert_replay_proves("relay", table.rows[1]);
}

TEST(a_cocktail_table_turns_for_player_2_who_has_their_own_controls)
{
    driver_set(driver, "cabinet.cocktail=on");
    switch_on("a");
    start_game(TOY_RELAY, 2);
    assert_false(cabinet_is_upside_down(driver->cabinet));
    tap(ACTION_DOWN);
    assert_true(cabinet_is_upside_down(driver->cabinet));
    tap(ACTION_FIRE);
    driver_tap_as(driver, 1, ACTION_FIRE);
    assert_int_equal(toy()->status.scores[1], TOY_POINTS);
    driver_tap_as(driver, 1, ACTION_DOWN);
    run_for_initials();
    assert_false(cabinet_is_upside_down(driver->cabinet));
    driver_describe(driver, 320, 240);
    assert_int_equal(text_in(driver->scene, "START: DONE")->label.turn, ROTATION_180);
}

TEST(pause_stops_time_and_holds_the_sound)
{
    switch_on("a");
    start_game(TOY_RELAY, 1);
    tap(ACTION_FIRE);
    run_seconds(2);
    tap(ACTION_START);
    int64_t ticks = cabinet_summary(driver->cabinet).ticks;
    run_seconds(5);
    assert_screen("paused");
    assert_int_equal(driver->output.sound.game_sound, GAME_SOUND_PAUSED);
    tap(ACTION_PAUSE);
    wait_for("playing", 2);
    assert_int_equal(cabinet_summary(driver->cabinet).ticks, ticks);
    driver_run(driver, 1);
    assert_int_equal(driver->output.sound.game_sound, GAME_SOUND_ON);

    tap(ACTION_PAUSE);
    tap(ACTION_DOWN);
    tap(ACTION_FIRE);
    assert_screen("podium");
    assert_int_equal(driver->output.sound.game_sound, GAME_SOUND_OFF);
    assert_replay_proves("relay", stored_table("relay").rows[0]);
}

TEST(an_abandoned_pause_ends_but_not_while_the_screen_is_away)
{
    switch_on("a");
    start_game(TOY_RELAY, 1);
    tap(ACTION_FIRE);
    for (int second = 0; second < 700; second++) {
        cabinet_interrupt(driver->cabinet);
        run_seconds(1);
    }
    assert_screen("paused");
    wait_for("title", 90);
    assert_int_equal(stored_table("relay").rows[0].points, TOY_POINTS);
}

TEST(unplugging_pauses_only_that_players_game)
{
    switch_on("a");
    start_game(TOY_TEAM, 1);
    driver_send(driver, (struct control_event){CONTROL_UNPLUGGED, .player = 1});
    assert_screen("playing");
    driver_send(driver, (struct control_event){CONTROL_UNPLUGGED, .player = 0});
    assert_screen("paused");
    assert_true(driver_shows(driver, "UNPLUGGED"));
}

TEST(the_table_keeps_ten_scores_and_only_their_replays)
{
    switch_on("a");
    for (int game = 1; game <= 13; game++) {
        play_for_points(game == 13 ? 300 : game * 100);
        assert_screen(game == 13 ? "results" : "initials");
        wait_for("results", 41);
    }
    struct score_table table = stored_table("relay");
    assert_int_equal(table.count, TABLE_ROWS);
    for (int rank = 0; rank < TABLE_ROWS; rank++) {
        assert_int_equal(table.rows[rank].points, 1200 - 100 * rank);
        assert_replay_proves("relay", table.rows[rank]);
    }
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), TABLE_ROWS);
    assert_int_equal(memory_store_count(&driver->disk, "game."), 0);
}

TEST(a_named_game_is_free_and_the_cabinet_goes_on_after_it)
{
    driver_set(driver, "coins.free_play=off");
    driver->setup.start_game = toy_games[TOY_TEAM];
    driver->setup.start_level = 7;
    switch_on("a");
    assert_screen("playing");
    assert_int_equal(sounds_within(1), 0);
    tap(ACTION_FIRE);
    tap(ACTION_DOWN);
    wait_for("attract-demo", 80);
    assert_false(driver->requests & CABINET_FINISHED);
    assert_int_equal(stored_table("team").rows[0].level, 7);

    struct replay_outcome outcome;
    assert_true(replay_verify(cabinet_recording(driver->cabinet), toy_games, TOY_COUNT, &outcome,
                              &driver->error));
    assert_int_equal(outcome.status.scores[0], TOY_POINTS);
}

TEST(a_ledger_that_is_copied_in_reaches_the_devices)
{
    switch_on("a");
    tap(ACTION_VOLUME_DOWN);
    driver_stop(driver);
    static char saved[1 << 16];
    size_t size = stored(LEDGER_FILE).size;
    assert_in_range(size, 1, sizeof saved);
    memcpy(saved, stored(LEDGER_FILE).data, size);
    memory_store_empty(&driver->disk);

    switch_on("b");
    run_seconds(1);
    assert_false(driver->requests & CABINET_SETTINGS_CHANGED);
    memory_store_put(&driver->disk, LEDGER_FILE, saved, size);
    run_seconds(5);
    assert_int_equal(driver->output.sound.volume, 75);
    assert_true(driver->requests & CABINET_SETTINGS_CHANGED);
}

TEST(thirty_games_get_posters_and_can_each_be_taken_off_offer)
{
    static struct game_type games[30];
    static struct game_mode modes[30];
    static char names[30][16];
    const struct game_type *list[30];
    for (int i = 0; i < 30; i++) {
        snprintf(names[i], sizeof names[i], "guest-game-%02d", i);
        modes[i] = *toy_games[TOY_TEAM]->modes[0];
        games[i] = (struct game_type){names[i], names[i], THEME_CYAN, {&modes[i]}};
        list[i] = &games[i];
    }
    driver_destroy(driver);
    driver = driver_create(list, 30);
    switch_on("a");
    for (int i = 0; i < 30; i++) {
        assert_true(driver_shows(driver, names[i]) && driver_shows(driver, names[(i + 2) % 30]));
        wait_for("scores", 200);
        wait_for("title", 200);
    }
    tap(ACTION_SERVICE);
    choose("Games");
    choose("Games on offer");
    for (int i = 0; i < 29; i++) {
        choose(names[i]);
        assert_int_equal(
            lineup_on_offer(&driver->cabinet->lineup, (const struct offer *[MAX_OFFERS]){0}),
            29 - i);
    }
    assert_string_equal(driver->settings.game_offer, names[29]);
    driver_stop(driver);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(coin_choice_game_initials_and_table),
        CABINET_TEST(pricing_shows_parts_and_coins_buy_beyond_the_cap),
        CABINET_TEST(coins_are_taken_and_heard_on_every_screen),
        CABINET_TEST(a_jammed_coin_switch_is_flagged_and_pays_once),
        CABINET_TEST(two_players_cost_two_credits),
        CABINET_TEST(the_attract_cycle_shows_everything_and_changes_no_record),
        CABINET_TEST(an_idle_cabinet_dims_falls_silent_and_seldom_writes),
        CABINET_TEST(only_games_on_offer_can_be_chosen),
        CABINET_TEST(choice_and_initials_time_out_even_with_a_stuck_stick),
        CABINET_TEST(the_press_that_starts_a_game_does_not_fire),
        CABINET_TEST(whoever_starts_a_solo_game_plays_it_and_gets_the_rumble),
        CABINET_TEST(two_players_take_turns_with_one_pad_and_both_sign),
        CABINET_TEST(a_cocktail_table_turns_for_player_2_who_has_their_own_controls),
        CABINET_TEST(pause_stops_time_and_holds_the_sound),
        CABINET_TEST(an_abandoned_pause_ends_but_not_while_the_screen_is_away),
        CABINET_TEST(unplugging_pauses_only_that_players_game),
        CABINET_TEST(the_table_keeps_ten_scores_and_only_their_replays),
        CABINET_TEST(a_named_game_is_free_and_the_cabinet_goes_on_after_it),
        CABINET_TEST(a_ledger_that_is_copied_in_reaches_the_devices),
        CABINET_TEST(thirty_games_get_posters_and_can_each_be_taken_off_offer),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
