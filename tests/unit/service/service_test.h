// What the tests of the service menu share.
#pragma once

#include "cabinet/service/menu.h"
#include "cabinet_test.h"

#define go_to(label) assert_true(driver_go_to_row(driver, label))
#define assert_shows(text) assert_true(driver_shows(driver, text))

static inline void open_menu(const char *label)
{
    tap(ACTION_SERVICE);
    choose(label);
}

static inline void answer_yes(const char *label)
{
    choose(label);
    assert_shows("ARE YOU SURE?");
    tap(ACTION_RIGHT);
    tap(ACTION_FIRE);
}

static inline void cut_the_power(const char *next_boot_id)
{
    run_seconds(1);
    driver_kill(driver);
    switch_on(next_boot_id);
}
