// Turning free play off, and teaching the coin switches.
#include "../cabinet/cabinet_test.h"
#include "base/warnings.h"
#include "cabinet/coins.h"

#define ENCODER "0079:0006 Encoder"
#define IPAC2 "d209:0420 I-PAC 2"
#define IPAC4 "d209:0430 I-PAC 4"

enum { KEY_5 = 6, KEY_6, KEY_9 = 10, BUTTON_1 = 0x120, BUTTON_9 = 0x128 };

static void pulse(const char *model, int code, enum action action)
{
    driver_close_switch(driver, model, (struct raw_control){RAW_KEY, code}, action);
}

static const struct coin_switches *switches(void)
{
    return &cabinet_bindings(driver->cabinet)->coin_switches;
}

static void open_pricing(const char *row)
{
    switch_on("a");
    tap(ACTION_SERVICE);
    choose("Pricing");
    assert_true(driver_go_to_row(driver, row));
    pulse(ENCODER, BUTTON_1, ACTION_FIRE);
    assert_screen("coin-switches");
}

static void save_by_touch(void)
{
    driver_describe(driver, 320, 240);
    driver_touch(driver, (struct point){160, 175});
    wait_for("service", 3);
}

static bool is_warned_of(const char *part)
{
    struct error warning;
    bool found = false;
    for (int i = 0; warnings_get(i, &warning); i++) {
        found |= strstr(warning.text, part) != NULL;
    }
    return found;
}

TEST(free_play_ends_with_a_coin_in_each_slot_which_is_not_counted)
{
    open_pricing("Free play");
    assert_false(driver->output.refuse_coins);
    for (int i = 0; i < 4; i++) {
        pulse(ENCODER, BUTTON_9, ACTION_FIRE);
    }
    assert_true(driver_shows(driver, "DROP A COIN IN SLOT 2"));
    assert_false(driver_shows(driver, "already"));
    pulse(ENCODER, KEY_5, ACTION_COIN);
    run_seconds(2);
    pulse(ENCODER, BUTTON_9, ACTION_FIRE);
    assert_true(driver_shows(driver, "already"));
    pulse(ENCODER, BUTTON_1, ACTION_FIRE);
    pulse(ENCODER, KEY_9, ACTION_SERVICE_CREDIT);
    pulse(ENCODER, KEY_9, ACTION_SERVICE_CREDIT);
    assert_true(driver->settings.coins_free_play);
    driver->requests = 0;
    pulse(ENCODER, BUTTON_1, ACTION_FIRE);
    wait_for("service", 3);

    assert_false(driver->settings.coins_free_play);
    assert_true(driver->requests & CABINET_BINDINGS_CHANGED);
    assert_int_equal(switches()->state, COINS_TAUGHT);
    assert_int_equal(coin_slot_count(switches()), 2);
    assert_int_equal(switches()->of[0].control.code, BUTTON_9);
    assert_string_equal(switches()->of[1].port, "usb-1/input0");
    assert_int_equal(switches()->of[DOOR_SERVICE_CREDIT].control.code, KEY_9);
    assert_false(coin_door_can_pay(&driver->cabinet->coin_door, 1));

    tap(ACTION_COIN);
    assert_true(coin_door_can_pay(&driver->cabinet->coin_door, 1));
    run_seconds(1);
    assert_int_equal(stored_books().lifetime.counts[COUNTER_COINS], 1);

    tap_times(ACTION_FIRE, 2);
    assert_screen("service");
    assert_false(driver->settings.coins_free_play);
}

TEST(to_walk_away_cancel_or_drop_no_coin_changes_nothing)
{
    for (int way = 0; way < 3; way++) {
        open_pricing("Free play");
        if (way < 2) {
            pulse(ENCODER, KEY_5, ACTION_COIN);
        }
        tap_times(ACTION_START, way == 1);
        tap_times(ACTION_SERVICE, way == 2 ? ROW_SAVE + 1 : 0);
        wait_for("service", way == 0 ? 63 : 3);
        assert_true(driver->settings.coins_free_play);
        assert_int_equal(switches()->state, COINS_UNTAUGHT);
        driver_stop(driver);
    }
}

TEST(the_operators_fire_button_is_never_taken_for_a_coin)
{
    open_pricing("Free play");
    tap(ACTION_START);
    wait_for("service", 3);
    pulse(ENCODER, BUTTON_1 + 1, ACTION_RIGHT);
    assert_screen("coin-switches");
    for (int row = 0; row < ROW_SAVE; row++) {
        pulse(ENCODER, BUTTON_1, ACTION_FIRE);
    }
    assert_true(driver_shows(driver, "NO COIN HAS BEEN DROPPED"));
}

TEST(a_trackball_reaches_save)
{
    open_pricing("Free play");
    pulse(ENCODER, KEY_5, ACTION_COIN);
    for (int i = 0; i < 100 && !driver_shows(driver, "ONLY THESE WILL PAY"); i++) {
        driver_send(driver, (struct control_event){CONTROL_MOTION, .y = 5});
        driver_run(driver, 2);
    }
    pulse("ball", 0x110, ACTION_FIRE);
    wait_for("service", 3);
    assert_int_equal(coin_slot_count(switches()), 1);
}

TEST(a_paid_cabinet_asks_until_its_switches_are_confirmed_and_keeps_them)
{
    driver_set(driver, "coins.free_play=off");
    open_pricing("Coin switches");
    assert_true(is_warned_of("not confirmed"));
    tap(ACTION_START);
    wait_for("service", 3);
    assert_true(driver_shows(driver, "confirm"));
    choose("Coin switches");
    pulse(ENCODER, KEY_5, ACTION_COIN);
    save_by_touch();
    assert_false(is_warned_of("not confirmed"));
    assert_false(driver_shows(driver, "Move COIN 1"));

    choose("Back");
    choose("Upkeep > Resets");
    choose("Forget controllers");
    tap(ACTION_RIGHT);
    driver->requests = 0;
    tap(ACTION_FIRE);
    assert_true(driver->requests & CABINET_BINDINGS_CHANGED);
    assert_int_equal(switches()->state, COINS_TAUGHT);
    assert_int_equal(coin_slot_count(switches()), 1);
}

TEST(a_refused_service_credit_gives_none)
{
    driver_set(driver, "coins.free_play=off");
    switch_on("a");
    driver_send(driver, (struct control_event){CONTROL_ACTION, .action = ACTION_SERVICE_CREDIT,
                                               .pressed = true, .refusal = REFUSED_AS_UNTAUGHT});
    assert_false(coin_door_can_pay(&driver->cabinet->coin_door, 1));
}

TEST(an_ipacs_first_coin_is_sent_to_a_free_terminal)
{
    const struct {
        const char *model;
        bool has_second_slot;
        const char *terminal;
    } boards[] = {{IPAC2, false, "COIN 2"}, {IPAC2, true, "2 SW 8"}, {IPAC4, true, "COIN 3"}};
    driver_set(driver, "coins.free_play=off");
    for (int i = 0; i < COUNT_OF(boards); i++) {
        open_pricing("Coin switches");
        pulse(boards[i].model, KEY_5, ACTION_COIN);
        if (boards[i].has_second_slot) {
            pulse(boards[i].model, KEY_6, ACTION_COIN);
        }
        save_by_touch();
        assert_true(driver_shows(driver, boards[i].terminal));
        assert_true(is_warned_of(boards[i].terminal));
        choose("Move COIN 1 to");
        pulse(boards[i].model, KEY_6, ACTION_COIN);
        save_by_touch();
        assert_false(is_warned_of("I-PAC"));
        driver_stop(driver);
    }
}

TEST(the_wizard_then_asks_for_no_coin)
{
    open_pricing("Free play");
    pulse(ENCODER, KEY_5, ACTION_COIN);
    save_by_touch();
    choose("Back");
    choose("Hardware > Controls");
    choose("Map controls > A whole controller");
    run_seconds(1);
    for (int step = ACTION_UP; step <= ACTION_START; step++) {
        driver_tap_raw(driver, ENCODER, (struct raw_control){RAW_KEY, BUTTON_1 + step});
    }
    assert_true(driver_shows(driver, "TO KEEP THIS MAPPING"));
}

TEST(pads_pay_as_is_written_or_else_as_they_did)
{
    const struct settings *settings = &driver->settings;
    assert_int_equal(pad_coins_allowed(settings, COINS_UNTAUGHT), PAD_COINS_MAPPED);
    assert_int_equal(pad_coins_allowed(settings, COINS_INHERITED), PAD_COINS_ALL);
    driver_set(driver, "coins.from_pads=off");
    assert_int_equal(pad_coins_allowed(settings, COINS_INHERITED), PAD_COINS_NONE);
    driver_set(driver, "coins.from_pads=on");
    assert_int_equal(pad_coins_allowed(settings, COINS_UNTAUGHT), PAD_COINS_ALL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(free_play_ends_with_a_coin_in_each_slot_which_is_not_counted),
        CABINET_TEST(to_walk_away_cancel_or_drop_no_coin_changes_nothing),
        CABINET_TEST(the_operators_fire_button_is_never_taken_for_a_coin),
        CABINET_TEST(a_trackball_reaches_save),
        CABINET_TEST(a_paid_cabinet_asks_until_its_switches_are_confirmed_and_keeps_them),
        CABINET_TEST(a_refused_service_credit_gives_none),
        CABINET_TEST(an_ipacs_first_coin_is_sent_to_a_free_terminal),
        CABINET_TEST(the_wizard_then_asks_for_no_coin),
        CABINET_TEST(pads_pay_as_is_written_or_else_as_they_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
