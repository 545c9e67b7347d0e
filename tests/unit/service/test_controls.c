// The service menu with one kind of control at a time: opening it, a value, a question, and
// leaving.
#include "service_test.h"

#include <stdlib.h>

#define touch(text) assert_true(driver_touch_text(driver, text))

static void hold_fire_until_the_menu_opens(void)
{
    driver_hold(driver, 0, ACTION_FIRE, true);
    assert_false(driver_wait_for(driver, "service", 9));
    wait_for("service", 2);
    driver_hold(driver, 0, ACTION_FIRE, false);
    driver_run(driver, 2);
}

static void touch_target(enum action action)
{
    driver_describe(driver, 320, 240);
    const struct touch_map *map = &driver->cabinet->controls.map;
    for (int i = 0; i < map->count; i++) {
        if (map->targets[i].presses == ACTION_BIT(action)) {
            driver_touch(driver, rect_centre(map->targets[i].area));
            return;
        }
    }
    fail_test("nothing on the screen stands for action %d", action);
}

TEST(by_touch_alone)
{
    switch_on("a");
    driver_describe(driver, 320, 240);
    driver_send(driver, (struct control_event){CONTROL_POINT, .x = 160, .y = 60});
    hold_fire_until_the_menu_opens();

    touch("Hardware");
    touch("Sound");
    touch("Attract sound");
    assert_true(driver->settings.sound_attract);
    touch("Volume");
    touch_target(ACTION_LEFT);
    touch_target(ACTION_LEFT);
    touch_target(ACTION_RIGHT);
    assert_int_equal(driver->settings.sound_volume, 75);
    touch("Speaker test");
    touch("FIRE: BACK");
    touch("Back");
    touch("Back");

    for (int i = 0; i < MAX_ROWS && !driver_shows(driver, "Power off"); i++) {
        touch_target(ACTION_DOWN);
    }
    touch("Power off");
    touch("NO");
    assert_false(driver->requests & CABINET_POWER_OFF);
    touch("Power off");
    touch("YES");
    assert_true(driver->requests & CABINET_POWER_OFF);
    touch("Exit");
    assert_screen("title");
}

static void spin(int steps)
{
    for (int i = 0; i < abs(steps); i++) {
        driver_send(driver, (struct control_event){CONTROL_MOTION, .x = steps < 0 ? -35 : 35});
        driver_run(driver, 2);
    }
}

static void spin_to(const char *label)
{
    for (int i = 0; i < MAX_ROWS && !service_is_on_row(&driver->cabinet->service, label); i++) {
        spin(1);
    }
    tap(ACTION_FIRE);
}

TEST(with_a_spinner_and_one_button)
{
    switch_on("a");
    spin(1);
    hold_fire_until_the_menu_opens();

    spin_to("Hardware");
    spin_to("Sound");
    spin(-5);
    assert_int_equal(driver->settings.sound_volume, 80);
    spin_to("Volume");
    spin(-6);
    tap(ACTION_FIRE);
    spin_to("Back");
    spin_to("Back");
    assert_int_equal(driver->settings.sound_volume, 50);

    spin_to("Power off");
    spin(5);
    tap(ACTION_FIRE);
    assert_true(driver->requests & CABINET_POWER_OFF);
    spin_to("Exit");
    assert_screen("title");
}

TEST(a_held_button_of_a_pad_opens_nothing)
{
    switch_on("a");
    driver_hold(driver, 0, ACTION_FIRE, true);
    assert_false(driver_wait_for(driver, "service", 15));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        CABINET_TEST(by_touch_alone),
        CABINET_TEST(with_a_spinner_and_one_button),
        CABINET_TEST(a_held_button_of_a_pad_opens_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
