// Controllers that builders have reported trouble with, each as a twin of its kind.
#include "nodes.h"
#include "trial.h"
#include "unit.h"

static struct capabilities with_hat(struct capabilities node)
{
    add_axis(&node, ABS_HAT0X, -1, 1, 0);
    add_axis(&node, ABS_HAT0Y, -1, 1, 0);
    return node;
}

static struct capabilities absolute_mouse(void)
{
    return node_with(CODES(BTN_LEFT, BTN_RIGHT, BTN_MIDDLE), CODES(ABS_X, ABS_Y));
}

static void aim(struct controller *gun)
{
    panel_point(&trial.panel, gun, (struct point){0.1F, 0.8F}, (struct point){0}, trial.now);
}

// One report with both, and one that lets go. Returns what the first did.
static const char *steer_with_button(struct controller *pad, int axis, int value, int button)
{
    static char done[64];
    trial.now += SECOND;
    panel_axis(&trial.panel, pad, axis, value, trial.now);
    snprintf(done, sizeof done, "%s", key(pad, button, true));
    trial.now += SECOND;
    move(pad, axis, axis <= ABS_Y ? 127 : 0);
    key(pad, button, false);
    return done;
}

TEST(every_node_in_a_guns_socket_belongs_to_the_player_who_aims)
{
    start_trial();
    trial.rules.pointers_take_seats = true;
    trial.rules.pad_coins = PAD_COINS_NONE;
    struct controller *keys[2], *aims[2], *mice[2];
    for (int i = 0; i < 2; i++) {
        keys[i] = plug(keyboard(), i ? "usb-12/input0" : "usb-1/input0");
        mice[i] = plug(trackball(), i ? "usb-12/input1" : "usb-1/input1");
        aims[i] = plug(absolute_mouse(), i ? "usb-12/input2" : "usb-1/input2");
    }
    assert_string_equal(tap(mice[1], BTN_RIGHT), "+p1.fire");
    aim(aims[0]);
    assert_string_equal(tap(aims[0], BTN_LEFT), "+p2.fire");
    assert_string_equal(tap(mice[0], BTN_RIGHT), "+p2.fire");
    assert_string_equal(tap(keys[0], KEY_1), "+p2.start");
    assert_string_equal(tap(keys[0], KEY_UP), "+p2.up");
    aim(aims[1]);
    assert_string_equal(tap(aims[1], BTN_LEFT), "+p1.fire");
    assert_string_equal(tap(keys[1], KEY_2), "+p1.start");
    assert_string_equal(tap(keys[1], KEY_5), "");
    assert_string_equal(tap(plug(keyboard(), "usb-3/input0"), KEY_5), "+p1.coin");
}

TEST(a_keyboard_whose_absolute_node_never_aims_keeps_its_players_and_coins)
{
    start_trial();
    trial.rules.pad_coins = PAD_COINS_NONE;
    struct controller *keys = plug(keyboard(), "usb-1/input0");
    plug(absolute_mouse(), "usb-1/input1");
    assert_string_equal(tap(keys, KEY_UP), "+p1.up");
    assert_string_equal(tap(keys, KEY_R), "+p2.up");
    assert_string_equal(tap(keys, KEY_5), "+p1.coin");
}

TEST(a_direction_that_is_sent_twice_only_steers)
{
    struct controller *adapter = plug_alone(with_hat(numbered_pad(BTN_TRIGGER, 16)), "");
    assert_string_equal(steer_with_button(adapter, ABS_HAT0Y, -1, BTN_TRIGGER + 12), "+p1.up");
    assert_string_equal(steer_with_button(adapter, ABS_X, 0, BTN_TRIGGER + 15), "+p1.left");
    assert_string_equal(steer_with_button(adapter, ABS_HAT0X, 1, BTN_TRIGGER + 9), "+p1.right");
    assert_string_equal(tap(adapter, BTN_TRIGGER + 14), "+p1.fire");

    struct controller *mat = plug_alone(numbered_pad(BTN_TRIGGER, 10), "");
    steer_with_button(mat, ABS_X, 0, BTN_TRIGGER);
    assert_string_equal(steer_with_button(mat, ABS_X, 0, BTN_TRIGGER), "+p1.left");
}

TEST(a_button_that_has_been_pressed_alone_fires_along_with_any_direction)
{
    struct controller *pad = plug_alone(with_hat(numbered_pad(BTN_TRIGGER, 16)), "");
    assert_string_equal(steer_with_button(pad, ABS_HAT0Y, -1, BTN_THUMB), "+p1.up +p1.fire");
    for (int button = BTN_THUMB; button <= BTN_THUMB + 12; button += 12) {
        trial.now += SECOND;
        tap(pad, button);
        for (int again = 0; again < 10; again++) {
            assert_string_equal(steer_with_button(pad, ABS_HAT0Y, -1, button), "+p1.up +p1.fire");
        }
    }
}

static void assert_menu_buttons(struct capabilities node, int start, int coin)
{
    struct controller *pad = plug_alone(node, "");
    assert_string_equal(tap(pad, start), "+p1.start");
    assert_string_equal(tap(pad, coin), "+p1.coin");
}

TEST(start_is_found_on_a_key_code_and_among_many_buttons)
{
    struct capabilities keyed = node_with(
        CODES(KEY_UP, KEY_DOWN, BTN_SOUTH, BTN_EAST, BTN_MODE, KEY_NEXT, KEY_PREVIOUS), NO_CODES);
    assert_menu_buttons(keyed, KEY_NEXT, KEY_PREVIOUS);
    assert_string_equal(tap(&trial.controllers[0], BTN_MODE), "+p1.fire");
    assert_false(trial.controllers[0].layout.cannot_steer);
    assert_menu_buttons(node_with(CODES(BTN_SOUTH, KEY_MENU, KEY_BACK), NO_CODES), KEY_MENU,
                        KEY_BACK);

    struct capabilities many = numbered_pad(BTN_SOUTH, 16);
    add_keys(&many, BTN_TRIGGER_HAPPY1, 16);
    assert_menu_buttons(many, BTN_SOUTH + 9, BTN_SOUTH + 8);
    assert_string_equal(tap(&trial.controllers[0], BTN_SOUTH + 10), "+p1.fire");
    add_axis(&many, ABS_GAS, 0, 255, 0);
    assert_menu_buttons(many, BTN_START, BTN_SELECT);

    struct capabilities six_axes = node_with(NO_CODES, CODES(0, 1, 2, 3, 4, 5));
    add_keys(&six_axes, BTN_SOUTH, 15);
    assert_menu_buttons(six_axes, BTN_SOUTH + 9, BTN_SOUTH + 8);
}

TEST(a_gpio_drivers_pad_means_its_names)
{
    struct capabilities node = numbered_pad(BTN_SOUTH, 12);
    add_axis(&node, ABS_X, -1, 1, 0);
    add_axis(&node, ABS_Y, -1, 1, 0);
    const int buses[] = {BUS_PARPORT, BUS_HOST, BUS_I2C, 0};
    for (int i = 0; i < COUNT_OF(buses); i++) {
        node.id.bustype = buses[i];
        assert_menu_buttons(node, BTN_START, BTN_SELECT);
    }
}

TEST(a_pad_with_nothing_that_steers_says_so_with_each_press)
{
    struct capabilities mat = node_with(NO_CODES, NO_CODES);
    add_keys(&mat, BTN_TRIGGER, 12);
    tap(plug_alone(mat, ""), BTN_TRIGGER);
    assert_true(trial.latest_raw.cannot_steer);
    tap(plug_alone(with_hat(mat), ""), BTN_TRIGGER);
    assert_false(trial.latest_raw.cannot_steer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_node_in_a_guns_socket_belongs_to_the_player_who_aims),
        cmocka_unit_test(a_keyboard_whose_absolute_node_never_aims_keeps_its_players_and_coins),
        cmocka_unit_test(a_direction_that_is_sent_twice_only_steers),
        cmocka_unit_test(a_button_that_has_been_pressed_alone_fires_along_with_any_direction),
        cmocka_unit_test(start_is_found_on_a_key_code_and_among_many_buttons),
        cmocka_unit_test(a_gpio_drivers_pad_means_its_names),
        cmocka_unit_test(a_pad_with_nothing_that_steers_says_so_with_each_press),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
