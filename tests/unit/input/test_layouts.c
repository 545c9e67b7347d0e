// What each kind of node is taken for, and what its controls do with no mapping or binding.
#include "nodes.h"
#include "trial.h"

#include "unit.h"

static enum node_kind kind_of(struct capabilities node)
{
    return classify(&node).kind;
}

static void assert_menu_buttons(struct capabilities node, int start, int coin)
{
    struct controller *pad = plug_alone(node, "");
    assert_string_equal(tap(pad, start), "+p1.start");
    assert_string_equal(tap(pad, coin), "+p1.coin");
}

TEST(controllers_are_known_by_what_they_can_send)
{
    assert_int_equal(kind_of(named_pad()), NODE_PAD);
    assert_int_equal(kind_of(encoder()), NODE_PAD);
    assert_int_equal(kind_of(keyboard()), NODE_KEYBOARD);
    assert_int_equal(kind_of(node_with(CODES(KEY_5), NO_CODES)), NODE_KEYBOARD);
    assert_int_equal(kind_of(trackball()), NODE_POINTER);
    assert_int_equal(kind_of(node_with(CODES(BTN_LEFT), CODES(ABS_X, ABS_Y))), NODE_POINTER);
    assert_int_equal(kind_of(node_with(CODES(BTN_TOUCH), CODES(ABS_X, ABS_Y))), NODE_POINTER);

    struct capabilities dial = node_with(NO_CODES, NO_CODES);
    dial.relative[REL_DIAL] = true;
    assert_int_equal(kind_of(dial), NODE_SPINNER);
}

TEST(codes_that_run_on_into_another_range_fool_nobody)
{
    assert_int_equal(kind_of(numbered_pad(BTN_TRIGGER, 48)), NODE_PAD);
    struct capabilities mouse = trackball();
    add_keys(&mouse, BTN_LEFT, 20);
    assert_int_equal(kind_of(mouse), NODE_POINTER);
}

TEST(sensors_touchpads_and_power_buttons_are_no_controllers)
{
    struct capabilities sensor = named_pad();
    sensor.properties[INPUT_PROP_ACCELEROMETER] = true;
    assert_int_equal(kind_of(sensor), NODE_IGNORED);
    assert_int_equal(kind_of(node_with(NO_CODES, CODES(ABS_X, ABS_Y, ABS_Z))), NODE_IGNORED);
    assert_int_equal(
        kind_of(node_with(CODES(BTN_LEFT, BTN_TOUCH, BTN_TOOL_FINGER), CODES(ABS_X, ABS_Y))),
        NODE_IGNORED);
    assert_int_equal(kind_of(node_with(CODES(KEY_POWER), NO_CODES)), NODE_POWER_BUTTON);
}

TEST(an_impostor_gives_raw_events_and_no_action)
{
    struct controller *lights =
        plug_alone(node_with(CODES(KEY_UP, BTN_START, BTN_SELECT), CODES(ABS_X, ABS_Y)), "");
    assert_string_equal(tap(lights, KEY_UP), "");
    assert_string_equal(tap(lights, BTN_START), "");
    assert_string_equal(move(lights, ABS_X, 0), "");
    assert_string_equal(trial.raw, "+key103 -key103 +key315 -key315 +low0 ");
    assert_string_equal(tap(plug(named_pad(), "usb-2"), BTN_SOUTH), "+p1.fire");
}

TEST(start_and_coin_are_found_among_numbered_buttons)
{
    assert_menu_buttons(named_pad(), BTN_START, BTN_SELECT);
    assert_menu_buttons(encoder(), BTN_TRIGGER + 6, BTN_TRIGGER + 7);
    const int cases[][4] = {
        // First code, count, start, coin.
        {BTN_TRIGGER, 4, 3, 2},  {BTN_TRIGGER, 8, 7, 6}, {BTN_TRIGGER, 10, 9, 8},
        {BTN_TRIGGER, 16, 9, 8}, {BTN_SOUTH, 10, 9, 8},  {BTN_SOUTH, 13, 9, 8},
        {BTN_SOUTH, 15, 11, 10},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int first = cases[i][0];
        assert_menu_buttons(numbered_pad(first, cases[i][1]), first + cases[i][2],
                            first + cases[i][3]);
    }
    struct capabilities xbox_like = node_with(NO_CODES, CODES(0, 1, 2, 3, 4, 5));
    add_keys(&xbox_like, BTN_SOUTH, 10);
    assert_menu_buttons(xbox_like, BTN_SOUTH + 7, BTN_SOUTH + 6);
}

TEST(every_other_button_fires)
{
    struct controller *pad = plug_alone(numbered_pad(BTN_SOUTH, 15), "");
    for (int code = BTN_SOUTH; code <= BTN_TR2; code++) {
        assert_string_equal(tap(pad, code), "+p1.fire");
    }
    pad = plug_alone(node_with(CODES(BTN_SOUTH, BTN_EAST, BTN_NORTH, BTN_WEST), NO_CODES), "");
    assert_string_equal(tap(pad, BTN_WEST), "+p1.fire");
    assert_string_equal(tap(plug_alone(trackball(), ""), BTN_RIGHT), "+p1.fire");
}

TEST(a_pad_with_pressure_axes_has_its_d_pad_among_the_buttons)
{
    struct capabilities node = numbered_pad(BTN_TRIGGER, 16);
    for (int axis = ABS_MISC; axis < ABS_MISC + 12; axis++) {
        add_axis(&node, axis, 0, 255, 0);
    }
    assert_menu_buttons(node, BTN_TRIGGER + 3, BTN_TRIGGER);
    const char *const clockwise[] = {"+p1.up", "+p1.right", "+p1.down", "+p1.left"};
    for (int i = 0; i < 4; i++) {
        assert_string_equal(tap(plug_alone(node, ""), BTN_TRIGGER + 4 + i), clockwise[i]);
    }
}

TEST(the_codes_of_select_and_start_fire_among_numbered_buttons)
{
    struct controller *board = plug_alone(numbered_pad(BTN_SOUTH, 14), "");
    assert_string_equal(tap(board, BTN_SELECT), "+p1.fire");
    assert_string_equal(tap(board, BTN_START), "+p1.fire");
}

TEST(a_handheld_has_select_and_start_among_its_extra_buttons)
{
    assert_menu_buttons(handheld(), BTN_TRIGGER_HAPPY2, BTN_TRIGGER_HAPPY1);
    assert_string_equal(tap(&trial.controllers[0], BTN_TRIGGER_HAPPY3), "+p1.fire");

    struct capabilities with_start = handheld();
    add_keys(&with_start, BTN_SELECT, 2);
    assert_menu_buttons(with_start, BTN_START, BTN_SELECT);
    assert_string_equal(tap(&trial.controllers[0], BTN_TRIGGER_HAPPY2), "+p1.fire");
}

TEST(the_pins_of_a_panel_are_all_player_1_and_leave_the_seats_to_pads)
{
    const struct {
        int code;
        const char *action;
    } pins[] = {
        {KEY_UP, "+p1.up"},          {KEY_SPACE, "+p1.fire"},  {KEY_R, "+p2.up"},
        {BTN_DPAD_LEFT, "+p1.left"}, {BTN_SOUTH, "+p1.fire"},  {BTN_EAST, "+p1.fire"},
        {BTN_START, "+p1.start"},    {BTN_SELECT, "+p1.coin"}, {KEY_POWER, "+p1.power"},
    };
    start_trial();
    for (int i = 0; i < COUNT_OF(pins); i++) {
        assert_string_equal(tap(plug(pin(pins[i].code), "gpio"), pins[i].code), pins[i].action);
    }
    assert_string_equal(tap(plug(named_pad(), "usb-1"), BTN_SOUTH), "+p1.fire");
}

TEST(a_gun_has_its_trigger_and_its_menu_buttons)
{
    assert_int_equal(kind_of(light_gun()), NODE_GUN);
    assert_int_equal(kind_of(node_with(CODES(BTN_LEFT, BTN_START), CODES(ABS_X, ABS_Y))), NODE_GUN);
    assert_menu_buttons(light_gun(), BTN_START, BTN_SELECT);
    assert_string_equal(move(&trial.controllers[0], ABS_HAT0X, 1), "+p1.right");
    assert_string_equal(tap(plug(light_gun(), "usb-2"), BTN_LEFT), "+p2.fire");
    assert_string_equal(tap(plug(named_pad(), "usb-3"), BTN_SOUTH), "+p1.fire");
}

TEST(a_remote_starts_with_ok_and_cannot_switch_the_cabinet_off)
{
    struct capabilities node =
        node_with(CODES(KEY_UP, KEY_OK, KEY_ENTER, KEY_POWER, KEY_VOLUMEUP), NO_CODES);
    assert_int_equal(kind_of(node), NODE_REMOTE);
    struct controller *remote = plug_alone(node, "");
    assert_string_equal(tap(remote, KEY_OK), "+p1.start");
    assert_string_equal(tap(remote, KEY_VOLUMEUP), "+p1.volume-up");
    assert_string_equal(tap(remote, KEY_POWER), "");
}

TEST(power_and_volume_keys_work_on_a_node_of_their_own_but_not_on_an_impostor)
{
    struct controller *keys = plug_alone(node_with(CODES(KEY_VOLUMEDOWN, KEY_MUTE), NO_CODES), "");
    assert_string_equal(tap(keys, KEY_VOLUMEDOWN), "+p1.volume-down");
    assert_string_equal(tap(keys, KEY_MUTE), "+p1.mute");
    struct capabilities lights = node_with(CODES(KEY_POWER, BTN_START), CODES(ABS_X, ABS_Y));
    assert_string_equal(tap(plug(lights, "usb-2"), KEY_POWER), "");
}

TEST(a_keyboard_carries_as_many_players_as_it_is_told)
{
    const struct {
        int code;
        const char *by_players[MAX_PLAYERS];
    } keys[] = {
        {KEY_R, {"", "+p2.up", "+p2.up", "+p2.up"}},
        {KEY_I, {"", "+p2.fire", "+p3.up", "+p3.up"}},
        {KEY_ENTER, {"+p1.start", "+p1.start", "+p3.fire", "+p3.fire"}},
        {KEY_3, {"", "", "+p3.start", "+p3.start"}},
        {KEY_7, {"+p1.coin", "+p1.coin", "+p3.coin", "+p3.coin"}},
        {KEY_8, {"+p2.coin", "+p2.coin", "+p2.coin", "+p4.coin"}},
        {KEY_V, {"+p1.fire", "+p1.fire", "+p1.fire", "+p4.left"}},
        {KEY_KP4, {"", "", "", "+p4.left"}},
    };
    for (int players = 1; players <= MAX_PLAYERS; players++) {
        start_trial();
        trial.rules.keyboard_players = players;
        struct controller *board = plug(keyboard(), "usb-1");
        for (int i = 0; i < COUNT_OF(keys); i++) {
            assert_string_equal(tap(board, keys[i].code), keys[i].by_players[players - 1]);
        }
    }
}

TEST(pads_can_be_kept_from_giving_coins)
{
    start_trial();
    trial.rules.pad_coins = PAD_COINS_NONE;
    assert_string_equal(tap(plug(named_pad(), "usb-1"), BTN_SELECT), "+p1.fire");
    assert_string_equal(tap(plug(light_gun(), "usb-2"), BTN_SELECT), "+p1.fire");
    assert_string_equal(tap(plug(keyboard(), "usb-3"), KEY_5), "+p1.coin");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controllers_are_known_by_what_they_can_send),
        cmocka_unit_test(codes_that_run_on_into_another_range_fool_nobody),
        cmocka_unit_test(sensors_touchpads_and_power_buttons_are_no_controllers),
        cmocka_unit_test(an_impostor_gives_raw_events_and_no_action),
        cmocka_unit_test(start_and_coin_are_found_among_numbered_buttons),
        cmocka_unit_test(every_other_button_fires),
        cmocka_unit_test(a_pad_with_pressure_axes_has_its_d_pad_among_the_buttons),
        cmocka_unit_test(the_codes_of_select_and_start_fire_among_numbered_buttons),
        cmocka_unit_test(a_handheld_has_select_and_start_among_its_extra_buttons),
        cmocka_unit_test(the_pins_of_a_panel_are_all_player_1_and_leave_the_seats_to_pads),
        cmocka_unit_test(a_gun_has_its_trigger_and_its_menu_buttons),
        cmocka_unit_test(a_remote_starts_with_ok_and_cannot_switch_the_cabinet_off),
        cmocka_unit_test(power_and_volume_keys_work_on_a_node_of_their_own_but_not_on_an_impostor),
        cmocka_unit_test(a_keyboard_carries_as_many_players_as_it_is_told),
        cmocka_unit_test(pads_can_be_kept_from_giving_coins),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
