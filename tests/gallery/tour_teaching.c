// The screens that test and teach controls.
#include "cabinet/parts.h"
#include "tour.h"

#define PAD "0079:0006 Generic USB Joystick"

static void choose(const char *label)
{
    require(driver_choose_row(driver, label), label);
}

static void tour_coin_switches(void)
{
    driver_tap(driver, ACTION_SERVICE);
    choose("Pricing");
    choose("Coin switches");
    shoot("coin-switches-first", "coin-switches", 1);
    driver_close_switch(driver, PAD, (struct raw_control){RAW_KEY, 0x128}, ACTION_FIRE);
    shoot("coin-switches", "coin-switches", 1);
    driver_close_switch(driver, "d209:0420 Ultimarc IPAC 2 Ultimarc IPAC 2",
                        (struct raw_control){RAW_KEY, 6}, ACTION_COIN);
    driver_tap(driver, ACTION_DOWN);
    driver_tap(driver, ACTION_DOWN);
    shoot("coin-switches-ipac", "coin-switches", 1);
    driver_tap(driver, ACTION_DOWN);
    driver_tap(driver, ACTION_FIRE);
    shoot("coin-switches-saved", "coin-switches", 1);
    driver_wait_for(driver, "service", 3);
    driver_tap(driver, ACTION_DOWN);
    shoot("pricing-ipac", "service", 1);
    choose("Back");
    choose("Hardware");
    choose("Controls");
    choose("Input test");
    driver_send(driver, (struct control_event){CONTROL_RAW, .player = -1, .pressed = true,
                                               .raw = {RAW_KEY, 0x129}, .model = PAD,
                                               .refusal = REFUSED_AS_UNTAUGHT});
    shoot("input-test-refusal", "input-test", 0.6F);
    driver_tap(driver, ACTION_SERVICE);
    choose("Map controls");
    choose("A whole controller");
    driver_run(driver, TICKS_PER_SECOND);
    for (int code = 0; code <= ACTION_START; code++) {
        driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x120 + code});
    }
    shoot("wizard-without-coin", "wizard", 1);
    driver_wait_for(driver, "service", 20);
    driver->cabinet->teaching.has_second_button = true; // None of our games has one.
    choose("Map controls");
    choose("A whole controller");
    driver_run(driver, TICKS_PER_SECOND);
    for (int code = 0; code <= ACTION_FIRE; code++) {
        driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x120 + code});
    }
    shoot("wizard-second-button", "wizard", 1);
    driver_wait_for(driver, "service", 20);
    choose("Back");
    choose("Back");
    choose("Exit");
}

void tour_teaching(void)
{
    driver_tap(driver, ACTION_SERVICE);
    choose("Hardware");
    choose("Controls");
    choose("Input test");
    driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x122});
    driver_hold(driver, 1, ACTION_LEFT, true);
    driver_hold(driver, 1, ACTION_FIRE, true);
    driver_send(driver, (struct control_event){CONTROL_STICK, .player = 1, .x = -0.8F, .y = 0.2F});
    shoot("input-test", "input-test", 0.6F);
    driver_wait_for(driver, "service", 3);
    driver_hold(driver, 1, ACTION_LEFT, false);
    driver_hold(driver, 1, ACTION_FIRE, false);

    choose("Map controls");
    choose("A whole controller");
    shoot("wizard-first", "wizard", 1);
    for (int code = 0; code < ACTION_START; code++) {
        driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x120 + code});
    }
    shoot("wizard", "wizard", 3);
    for (int code = ACTION_START; code <= ACTION_COIN; code++) {
        driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x120 + code});
    }
    shoot("wizard-confirm", "wizard", 1);
    driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x120 + ACTION_UP});
    driver_tap_raw(driver, PAD, (struct raw_control){RAW_KEY, 0x120 + ACTION_PAUSE});
    shoot("wizard-further", "wizard", 3);
    shoot("wizard-cancelled", "wizard", 12);
    driver_wait_for(driver, "service", 3);

    choose("Calibrate touch or gun");
    shoot("calibration", "calibration", 3);
    shoot("calibration-cancelled", "calibration", 12.5F);
    driver_wait_for(driver, "service", 3);
    choose("Back");
    choose("Back");
    choose("Exit");

    for (int edge = 0; edge < 9; edge++) {
        driver_send(driver,
                    (struct control_event){CONTROL_RAW, .player = -1, .pressed = edge % 2 == 0,
                                           .raw = {RAW_KEY, 24}, .model = PAD, .is_dead = true});
    }
    shoot("wizard-offer", "wizard-offer", 0.4F);
    driver_tap(driver, ACTION_FIRE);
    for (int pressed = 1; pressed >= 0; pressed--) {
        driver_send(driver,
                    (struct control_event){CONTROL_RAW, .pressed = pressed, .raw = {RAW_KEY, 24},
                                           .model = "Dance mat", .cannot_steer = true});
    }
    shoot("wizard-offer-no-stick", "wizard-offer", 0.4F);
    driver_tap(driver, ACTION_FIRE);
    tour_coin_switches();
}
