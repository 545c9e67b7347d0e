// The PIN, and the other things that could keep an operator out of the service menu.
#include "service_test.h"

static void type_without_waiting(const char *pin)
{
    for (; *pin; pin++) {
        assert_screen("pin");
        int key = *pin == '0' ? 10 : *pin - '1';
        tap_times(ACTION_RIGHT, wrap_int(key - driver->cabinet->service.keypad.key, 12));
        tap(ACTION_FIRE);
    }
}

static void type(const char *pin)
{
    type_without_waiting(pin);
    run_seconds(1);
}

static void switch_on_with_pin(void)
{
    switch_on("a");
    open_menu("Cabinet");
    choose("PIN");
    answer_yes("Set a new PIN");
    type("0912");
    type("0912");
    assert_screen("service");
    cut_the_power("b");
    tap(ACTION_SERVICE);
}

TEST(only_the_right_pin_opens_the_menu)
{
    switch_on_with_pin();
    type("0913");
    assert_shows("Wrong PIN");
    type("0912");
    choose("Exit");
    tap(ACTION_SERVICE);
    type("0912");

    choose("Cabinet");
    choose("PIN");
    answer_yes("Remove the PIN");
    cut_the_power("c");
    tap(ACTION_SERVICE);
    assert_screen("service");
}

TEST(a_pin_that_was_not_repeated_is_not_set)
{
    switch_on("a");
    open_menu("Cabinet");
    choose("PIN");
    answer_yes("Set a new PIN");
    type("1111");
    type("1112");
    assert_shows("not the same");
    type("1112");
    tap(ACTION_START);
    assert_false(service_is_locked(&driver->cabinet->service));
}

TEST(pulling_the_plug_neither_hides_a_try_nor_ends_the_wait)
{
    switch_on_with_pin();
    for (int i = 0; i < 3; i++) {
        type_without_waiting("1111");
        driver_run(driver, SECONDS(1) / 2);
        assert_false(driver_shows(driver, "Wrong PIN") || driver_shows(driver, "Too many"));
        driver_kill(driver);
        switch_on("c");
        tap(ACTION_SERVICE);
    }
    assert_shows("Too many wrong tries");
    assert_shows("1:00");
    run_seconds(60);
    cut_the_power("d");
    tap(ACTION_SERVICE);
    type("1111");
    assert_shows("1:59");
    run_seconds(120);
    tap(ACTION_SERVICE);
    type("0912");
    assert_screen("service");
}

TEST(the_settings_file_is_the_way_back_in)
{
    switch_on_with_pin();
    for (int i = 0; i < 3; i++) {
        type("1111");
    }
    tap(ACTION_START);
    driver_set(driver, "cabinet.pin=OFF");
    open_menu("Cabinet");
    choose("PIN");
    answer_yes("Remove the PIN");
    tap_times(ACTION_START, 2);

    driver_set(driver, "cabinet.pin=0007");
    tap(ACTION_SERVICE);
    type("0007");
    assert_screen("service");
}

TEST(a_locked_cabinet_does_not_open_the_wizard)
{
    switch_on_with_pin();
    wait_for("title", 21);
    for (int code = 0x2c0; code <= 0x2c1; code++) {
        driver_send(driver, (struct control_event){CONTROL_RAW, .player = -1, .pressed = true,
                                                   .raw = {RAW_KEY, code}, .model = "pad"});
    }
    assert_false(driver_wait_for(driver, "wizard", 10));
}

TEST(no_single_press_turns_the_chord_off)
{
    switch_on("a");
    open_menu("Cabinet");
    go_to("Open with Start + Up");
    const enum action presses[] = {ACTION_LEFT, ACTION_RIGHT, ACTION_FIRE, ACTION_SERVICE};
    for (int i = 0; i < COUNT_OF(presses); i++) {
        driver_hold(driver, 0, presses[i], true);
        run_seconds(2);
        driver_hold(driver, 0, presses[i], false);
        driver_run(driver, 2);
        assert_shows("F2");
        tap(ACTION_FIRE);
        assert_true(driver->settings.cabinet_service_chord);
    }
    answer_yes("Open with Start + Up");
    assert_false(driver->settings.cabinet_service_chord);
    tap(ACTION_FIRE);
    assert_true(driver->settings.cabinet_service_chord);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(only_the_right_pin_opens_the_menu),
        CABINET_TEST(a_pin_that_was_not_repeated_is_not_set),
        CABINET_TEST(pulling_the_plug_neither_hides_a_try_nor_ends_the_wait),
        CABINET_TEST(the_settings_file_is_the_way_back_in),
        CABINET_TEST(a_locked_cabinet_does_not_open_the_wizard),
        CABINET_TEST(no_single_press_turns_the_chord_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
