// A cabinet as its operator meets it.
#include "../service/service_test.h"
#include "base/warnings.h"

#include <stdio.h>

#define PAD "1234:5678 Odd \"pad\" %s"

TEST(a_change_applies_at_once_and_outlives_a_power_cut)
{
    switch_on("a");
    open_menu("Hardware > Sound");
    tap_times(ACTION_LEFT, 2);
    assert_int_equal(driver->output.sound.volume, 70);
    assert_true(driver->requests & CABINET_SETTINGS_CHANGED);
    run_seconds(1);
    driver_kill(driver);
    switch_on("b");
    assert_int_equal(driver->settings.sound_volume, 70);

    open_menu("Upkeep > Resets");
    answer_yes("Reset settings");
    driver_stop(driver);
    switch_on("c");
    assert_int_equal(driver->settings.sound_volume, 80);
}

TEST(text_settings_step_through_what_there_is)
{
    snprintf(driver->machine.sound_devices[0], sizeof driver->machine.sound_devices[0], "hdmi");
    driver->machine.sound_device_count = 1;
    switch_on("a");
    open_menu("Hardware > Sound");
    const char *const devices[] = {"hdmi", "off", "auto"};
    for (int i = 0; i < COUNT_OF(devices); i++) {
        choose("Sound device");
        assert_string_equal(driver->settings.sound_device, devices[i]);
    }
}

static void hold_chord(bool held)
{
    driver_hold(driver, 1, ACTION_UP, held);
    driver_hold(driver, 1, ACTION_START, held);
}

TEST(the_chord_opens_the_menu_unless_it_is_off)
{
    switch_on("a");
    tap(ACTION_START);
    hold_chord(true);
    driver_run(driver, SECONDS(3) - 1);
    assert_screen("choice");
    run_seconds(2);
    assert_screen("service");
    assert_true(service_is_on_row(&driver->cabinet->service, "Books"));
    hold_chord(false);
    choose("Exit");
    assert_screen("title");

    driver_set(driver, "cabinet.service_chord=off");
    hold_chord(true);
    assert_false(driver_wait_for(driver, "service", 10));
}

TEST(the_two_door_switches_work_the_menu)
{
    switch_on("a");
    tap(ACTION_SERVICE);
    tap_times(ACTION_SERVICE_CREDIT, 3);
    tap_times(ACTION_SERVICE, 2);
    driver_close_switch(driver, "door", (struct raw_control){RAW_KEY, 6}, ACTION_COIN);
    tap_times(ACTION_SERVICE, ROW_SAVE);
    wait_for("service", 3);
    assert_false(driver->settings.coins_free_play);
    tap(ACTION_SERVICE_CREDIT);
    tap(ACTION_SERVICE);
    assert_int_equal(driver->settings.coins_coins_per_credit, 2);
    assert_int_equal(driver->cabinet->archive.records.books.credits, 0);
}

TEST(a_game_waits_behind_the_menu_and_a_forgotten_menu_closes)
{
    switch_on("a");
    start_game(TOY_RELAY, 1);
    open_menu("Books");
    assert_int_equal(driver->output.sound.game_sound, GAME_SOUND_PAUSED);
    wait_for("paused", 301);
    tap(ACTION_FIRE);
    wait_for("playing", 2);
}

TEST(resets_ask_first_and_touch_only_their_own)
{
    driver_set(driver, "coins.free_play=off");
    switch_on("a");
    tap_times(ACTION_COIN, 3);
    play_for_points(100);
    open_menu("Upkeep > Resets");
    choose("Clear high scores");
    tap(ACTION_FIRE);
    run_seconds(1);
    assert_int_equal(stored_table("relay").count, 1);
    answer_yes("Clear high scores");
    assert_int_equal(stored_table("relay").count, 0);
    assert_int_equal(memory_store_count(&driver->disk, ".replay"), 0);

    answer_yes("Reset the books");
    run_seconds(1);
    assert_int_equal(stored_books().period.counts[COUNTER_COINS], 0);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS], 3);
    assert_int_equal(stored_books().credits, 2);
    answer_yes("Clear credits");
    run_seconds(1);
    assert_int_equal(stored_books().credits, 0);
}

TEST(power_off_asks_first)
{
    switch_on("a");
    open_menu("Power off");
    tap(ACTION_START);
    assert_false(driver->requests & CABINET_POWER_OFF);
    answer_yes("Power off");
    assert_true(driver->requests & CABINET_POWER_OFF);
}

TEST(warnings_are_listed_as_written)
{
    warnings_clear(NULL);
    warnings_add("settings", "%s", "free_%s is unknown");
    warnings_add("art", "hero.png is too large");
    switch_on("a");
    open_menu("Warnings");
    assert_true(driver_shows(driver, "free_%s") && driver_shows(driver, "hero.png"));
    driver_hold(driver, 0, ACTION_COIN, true);
    run_seconds(3);
    assert_shows("stuck closed");
    driver_hold(driver, 0, ACTION_COIN, false);
    run_seconds(1);
    assert_false(driver_shows(driver, "stuck closed"));
}

TEST(the_speaker_test_sounds_the_side_that_it_shows)
{
    switch_on("a");
    open_menu("Hardware > Sound");
    choose("Speaker test");
    for (int side = -1; side <= 1; side += 2) {
        int ticks = 0;
        do {
            assert_true(ticks++ < SECONDS(2));
            driver_run(driver, 1);
        } while (!names(&driver->output.sound.cabinet.played, "cabinet/test-tone"));
        assert_between(driver->output.sound.cabinet.played.cues[0].pan, side, side);
    }
}

TEST(the_input_test_shows_raw_codes_and_takes_a_long_press_to_leave)
{
    switch_on("a");
    open_menu("Hardware > Controls");
    choose("Input test");
    driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x123});
    tap(ACTION_START);
    tap(ACTION_FIRE);
    assert_true(driver_shows(driver, "0x123") && driver_shows(driver, PAD));
    driver_hold(driver, 0, ACTION_START, true);
    wait_for("service", 3);
}

static const struct raw_control odd_controls[PLAYER_ACTION_COUNT] = {
    {RAW_AXIS_HIGH, 0}, {RAW_AXIS_LOW, 0}, {RAW_AXIS_HIGH, 1}, {RAW_AXIS_LOW, 1},
    {RAW_KEY, 0x2c0},   {RAW_KEY, 0x2c1},  {RAW_NONE, 0}};

static void hold_raw(const char *model, struct raw_control raw, bool pressed)
{
    driver_send(driver, (struct control_event){CONTROL_RAW, .player = -1, .pressed = pressed,
                                               .raw = raw, .model = model});
}

static void teach(int from, int to)
{
    run_seconds(1);
    for (int step = from; step < to; step++) {
        driver_tap_raw(driver, PAD, odd_controls[step >= ACTION_COIN ? ACTION_FIRE : step]);
    }
}

static int binding_count(void)
{
    return cabinet_bindings(driver->cabinet)->count;
}

TEST(an_unmapped_pad_summons_the_wizard_and_is_remembered)
{
    switch_on("a");
    hold_raw(PAD, odd_controls[ACTION_FIRE], true);
    hold_raw("another pad", odd_controls[ACTION_START], true);
    assert_false(driver_wait_for(driver, "wizard", 10));
    hold_raw(PAD, odd_controls[ACTION_START], true);
    assert_false(driver_wait_for(driver, "wizard", 4));
    wait_for("wizard", 1);

    // The stick springs back past its centre, another pad butts in, and Up is pushed again.
    run_seconds(1);
    hold_raw(PAD, odd_controls[ACTION_UP], true);
    hold_raw(PAD, odd_controls[ACTION_UP], false);
    driver_tap_raw(driver, PAD, odd_controls[ACTION_LEFT]);
    driver_tap_raw(driver, "another pad", odd_controls[ACTION_START]);
    driver_tap_raw(driver, PAD, odd_controls[ACTION_UP]);
    assert_true(driver_shows(driver, "taken"));
    teach(ACTION_DOWN, PLAYER_ACTION_COUNT + 1);
    assert_true(driver->requests & CABINET_BINDINGS_CHANGED);
    wait_for("title", 3);
    driver_kill(driver);

    const struct binding *bindings = stored_records()->bindings.items;
    assert_int_equal(stored_records()->bindings.count, 1);
    assert_string_equal(bindings[0].model, PAD);
    assert_int_equal(bindings[0].player, -1);
    assert_memory_equal(bindings[0].controls, odd_controls, sizeof odd_controls);
}

TEST(the_wizard_is_not_summoned_in_a_game_or_with_the_chord_off)
{
    switch_on("a");
    start_game(TOY_RELAY, 1);
    hold_raw(PAD, odd_controls[ACTION_FIRE], true);
    hold_raw(PAD, odd_controls[ACTION_START], true);
    assert_false(driver_wait_for(driver, "wizard", 10));
    driver_set(driver, "cabinet.service_chord=off");
    tap(ACTION_DOWN);
    assert_false(driver_wait_for(driver, "wizard", 30));
}

TEST(an_abandoned_wizard_changes_nothing)
{
    switch_on("a");
    open_menu("Hardware > Controls");
    for (int steps = 0; steps <= PLAYER_ACTION_COUNT; steps++) {
        choose("Map controls > A whole controller");
        teach(0, steps);
        wait_for("service", 18);
        assert_int_equal(binding_count(), 0);
    }
    assert_false(driver->requests & CABINET_BINDINGS_CHANGED);
}

TEST(an_encoder_has_a_mapping_for_each_side_or_one_for_the_whole)
{
    switch_on("a");
    open_menu("Hardware > Controls");
    const char *const rows[] = {"Player 1's side", "Player 2's side", "Player 2's side",
                                "A whole controller"};
    const int counts[] = {1, 2, 2, 1};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        choose("Map controls");
        choose(rows[i]);
        teach(0, PLAYER_ACTION_COUNT + 1);
        wait_for("service", 3);
        assert_int_equal(binding_count(), counts[i]);
    }
    tap(ACTION_START);
    choose("Back");
    choose("Upkeep > Resets");
    answer_yes("Forget controllers");
    assert_int_equal(binding_count(), 0);
}

static void try_720p(void)
{
    driver->machine.video_modes = (struct video_modes){{{1920, 1080, 120}, {1280, 720, 60}}, 2};
    switch_on("a");
    open_menu("Hardware > Screen > Video mode > 1280 x 720, 60 Hz");
    assert_string_equal(cabinet_mode_on_trial(driver->cabinet), "1280x720@60");
    driver->requests = 0;
}

static void assert_old_mode(void)
{
    assert_null(cabinet_mode_on_trial(driver->cabinet));
    assert_string_equal(driver->cabinet->setup.settings->display_mode, "auto");
}

TEST(a_video_mode_goes_back_unless_it_is_confirmed)
{
    try_720p();
    run_seconds(15);
    assert_old_mode();
    assert_true(driver->requests & CABINET_SETTINGS_CHANGED);

    const enum action blind_presses[] = {ACTION_FIRE, ACTION_START};
    for (int i = 0; i < COUNT_OF(blind_presses); i++) {
        choose("1280 x 720, 60 Hz");
        tap(blind_presses[i]);
        assert_old_mode();
    }
    choose("1280 x 720, 60 Hz");
    run_seconds(5);
    driver_kill(driver);
    switch_on("b");
    assert_old_mode();
}

TEST(a_video_mode_that_is_confirmed_is_kept)
{
    try_720p();
    choose("Keep this mode");
    run_seconds(20);
    assert_contains(stored_records()->menu, "display.mode=1280x720@60");
}

TEST(the_lag_page_names_what_would_save_the_most)
{
    switch_on("a");
    struct machine_report *machine = &driver->machine;
    machine->refresh_hz = machine->frames_per_second = 60;
    machine->lead_ms = 2;
    machine->sound_queue_ms = 10;
    machine->polling = (struct polling){{{"Slow %s pad", 8 * MILLISECOND}}, 1};
    open_menu("Hardware > Timing > Where the lag is");
    assert_true(driver_shows(driver, "Slow %s pad") && driver_shows(driver, "Mend the screen"));
    machine->refresh_hz = machine->frames_per_second = 120;
    assert_true(driver_shows(driver, "Mend the controller"));
    machine->sound_queue_ms = 40;
    assert_true(driver_shows(driver, "Mend the sound"));
    machine->sound_queue_ms = 10;
    machine->polling.count = 0;
    assert_true(driver_shows(driver, "Nothing here"));
}

TEST(what_the_sound_device_needs_outlasts_a_power_cut)
{
    switch_on("a");
    cabinet_remember_sound_need(driver->cabinet, (struct sound_need){-7, 24});
    run_seconds(1);
    driver_kill(driver);
    switch_on("b");
    struct sound_need need = cabinet_sound_need(driver->cabinet);
    assert_true(need.device == -7 && need.queue_ms == 24);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_change_applies_at_once_and_outlives_a_power_cut),
        CABINET_TEST(text_settings_step_through_what_there_is),
        CABINET_TEST(the_chord_opens_the_menu_unless_it_is_off),
        CABINET_TEST(the_two_door_switches_work_the_menu),
        CABINET_TEST(a_game_waits_behind_the_menu_and_a_forgotten_menu_closes),
        CABINET_TEST(resets_ask_first_and_touch_only_their_own),
        CABINET_TEST(power_off_asks_first),
        CABINET_TEST(warnings_are_listed_as_written),
        CABINET_TEST(the_speaker_test_sounds_the_side_that_it_shows),
        CABINET_TEST(the_input_test_shows_raw_codes_and_takes_a_long_press_to_leave),
        CABINET_TEST(an_unmapped_pad_summons_the_wizard_and_is_remembered),
        CABINET_TEST(the_wizard_is_not_summoned_in_a_game_or_with_the_chord_off),
        CABINET_TEST(an_abandoned_wizard_changes_nothing),
        CABINET_TEST(an_encoder_has_a_mapping_for_each_side_or_one_for_the_whole),
        CABINET_TEST(a_video_mode_goes_back_unless_it_is_confirmed),
        CABINET_TEST(a_video_mode_that_is_confirmed_is_kept),
        CABINET_TEST(the_lag_page_names_what_would_save_the_most),
        CABINET_TEST(what_the_sound_device_needs_outlasts_a_power_cut),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
