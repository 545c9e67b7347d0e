// The wizard in a whole cabinet: panels of several devices, the further controls, and the offer.
#include "cabinet_test.h"

#define PAD "0079:0006 Pad"
#define FIRST_CODE 0x120

static struct raw_control button(int number)
{
    return (struct raw_control){RAW_KEY, FIRST_CODE + number};
}

static void send_dead(int number, bool pressed)
{
    driver_send(driver,
                (struct control_event){CONTROL_RAW, .player = -1, .pressed = pressed,
                                       .raw = button(number), .model = PAD, .is_dead = true});
    driver_run(driver, 6);
}

static void tap_dead(int number, int times)
{
    for (int i = 0; i < times; i++) {
        send_dead(number, true);
        send_dead(number, false);
    }
}

static void accept_offer(void)
{
    tap_dead(0, 5);
    assert_screen("wizard-offer");
    send_dead(0, true);
    wait_for("wizard", 2);
    send_dead(0, false);
    run_seconds(1);
}

static void teach_pad(int first, int last)
{
    for (int number = first; number <= last; number++) {
        driver_tap_raw(driver, PAD, button(number));
    }
}

// As the next start reads it from the disk.
static struct binding stored_binding(void)
{
    wait_for("title", 3);
    driver_stop(driver);
    struct bindings bindings = stored_records()->bindings;
    assert_int_equal(bindings.count, 1);
    return bindings.items[0];
}

TEST(a_panel_with_a_device_for_each_pin_is_taught_and_stored)
{
    const char *const pins[] = {"pin 1", "pin 2", "pin 3", "pin 4", "pin 5", "pin 6", "pin 7"};
    switch_on("a");
    accept_offer();
    for (int i = 0; i < COUNT_OF(pins); i++) {
        driver_tap_raw(driver, pins[i], button(0)); // They all send the same code.
    }
    driver_tap_raw(driver, pins[ACTION_FIRE], button(0));
    struct binding binding = stored_binding();
    for (int i = 0; i < COUNT_OF(pins); i++) {
        assert_string_equal(binding_model(&binding, i), pins[i]);
        assert_int_equal(binding.controls[i].code, FIRST_CODE);
    }
}

TEST(a_plain_pad_keeps_its_coin_button)
{
    switch_on("a");
    accept_offer();
    teach_pad(ACTION_UP, ACTION_COIN);
    teach_pad(ACTION_FIRE, ACTION_FIRE);
    assert_false(stored_binding().has_no_coin_key);
}

TEST(further_controls_are_taught_on_request_and_fire_says_none)
{
    switch_on("a");
    accept_offer();
    teach_pad(ACTION_UP, ACTION_START);
    teach_pad(ACTION_FIRE, ACTION_FIRE); // No coin.
    teach_pad(ACTION_UP, ACTION_UP);
    assert_true(driver_shows(driver, "PAUSE"));
    teach_pad(ACTION_PAUSE, ACTION_SERVICE);
    tap(ACTION_SERVICE); // The button that was just taught may have been the test button already.
    teach_pad(ACTION_FIRE, ACTION_FIRE); // No service credit.
    driver_tap_raw(driver, "coin door", button(1));
    teach_pad(ACTION_FIRE, ACTION_FIRE);

    struct binding binding = stored_binding();
    assert_true(binding.has_no_coin_key);
    assert_int_equal(binding.controls[ACTION_PAUSE].code, FIRST_CODE + ACTION_PAUSE);
    assert_int_equal(binding.controls[ACTION_SERVICE].code, FIRST_CODE + ACTION_SERVICE);
    assert_int_equal(binding.controls[ACTION_SERVICE_CREDIT].kind, RAW_NONE);
    assert_string_equal(binding_model(&binding, TAUGHT_SECOND_COIN), "coin door");
}

TEST(only_one_dead_button_pressed_again_and_again_brings_the_offer)
{
    switch_on("a");
    for (int i = 0; i < 6; i++) {
        tap_dead(i % 2, 1);
    }
    for (int i = 0; i < 6; i++) {
        driver_tap_raw(driver, PAD, button(2));
    }
    tap_dead(3, 4);
    run_seconds(4);
    tap_dead(3, 1);
    assert_false(driver_wait_for(driver, "wizard-offer", 1));

    tap_dead(4, 12);
    assert_screen("wizard-offer");
    wait_for("title", 11);
    start_game(TOY_RELAY, 1);
    tap_dead(4, 6);
    assert_screen("playing");
}

TEST(there_is_no_offer_on_a_locked_cabinet)
{
    driver_set(driver, "cabinet.pin=1234");
    switch_on("a");
    tap_dead(0, 10);
    assert_false(driver_wait_for(driver, "wizard-offer", 1));
}

TEST(a_finger_teaches_nothing_and_can_leave)
{
    switch_on("a");
    accept_offer();
    driver_tap_raw(driver, "Glass", (struct raw_control){RAW_KEY, 0x14a});
    assert_false(driver_shows(driver, "Glass"));
    assert_true(driver_touch_text(driver, "TO CANCEL"));
    assert_true(driver_shows(driver, "CANCELLED"));

    wait_for("title", 3);
    tap(ACTION_SERVICE);
    choose("Hardware > Controls");
    choose("Input test");
    tap(ACTION_START);
    assert_screen("input-test");
    assert_true(driver_touch_text(driver, "BACK"));
    assert_screen("service");
}

TEST(there_is_no_offer_with_the_chord_off)
{
    driver_set(driver, "cabinet.service_chord=off");
    switch_on("a");
    tap_dead(0, 10);
    assert_false(driver_wait_for(driver, "wizard-offer", 1));
}

TEST(the_second_button_is_asked_for_when_a_game_has_one)
{
    struct game_type game = *toy_games[TOY_TEAM];
    struct game_mode mode = *game.modes[0];
    mode.has_second_button = true;
    game.modes[0] = &mode;
    const struct game_type *games[] = {&game};
    driver_destroy(driver);
    driver = driver_create(games, 1);
    switch_on("a");
    accept_offer();
    teach_pad(ACTION_UP, ACTION_FIRE);
    assert_true(driver_shows(driver, "Some games have a second"));
    teach_pad(9, 9);
    teach_pad(ACTION_START, ACTION_COIN);
    teach_pad(ACTION_FIRE, ACTION_FIRE);
    assert_int_equal(stored_binding().controls[TAUGHT_SECOND_BUTTON].code, FIRST_CODE + 9);
}

static void step_on_mat(bool pressed)
{
    driver_send(driver,
                (struct control_event){CONTROL_RAW, .action = ACTION_FIRE, .pressed = pressed,
                                       .raw = button(0), .model = PAD, .cannot_steer = true});
    driver_hold(driver, 0, ACTION_FIRE, pressed);
    driver_run(driver, 5);
}

TEST(a_pad_that_cannot_steer_is_offered_the_wizard_at_its_first_press)
{
    switch_on("a");
    step_on_mat(true);
    step_on_mat(false);
    assert_true(driver_shows(driver, "HOLD A BUTTON"));
    step_on_mat(true);
    wait_for("wizard", 2);
}

TEST(a_box_of_buttons_that_declines_the_offer_is_left_in_peace)
{
    switch_on("a");
    step_on_mat(true);
    step_on_mat(false);
    wait_for("title", 11);
    step_on_mat(true);
    assert_screen("choice");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(a_panel_with_a_device_for_each_pin_is_taught_and_stored),
        CABINET_TEST(a_plain_pad_keeps_its_coin_button),
        CABINET_TEST(further_controls_are_taught_on_request_and_fire_says_none),
        CABINET_TEST(only_one_dead_button_pressed_again_and_again_brings_the_offer),
        CABINET_TEST(there_is_no_offer_on_a_locked_cabinet),
        CABINET_TEST(a_finger_teaches_nothing_and_can_leave),
        CABINET_TEST(there_is_no_offer_with_the_chord_off),
        CABINET_TEST(the_second_button_is_asked_for_when_a_game_has_one),
        CABINET_TEST(a_pad_that_cannot_steer_is_offered_the_wizard_at_its_first_press),
        CABINET_TEST(a_box_of_buttons_that_declines_the_offer_is_left_in_peace),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
