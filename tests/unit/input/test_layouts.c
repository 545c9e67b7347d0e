#include "nodes.h"
#include "trial.h"

#include "unit.h"

#define GUID "0300000034120000cdab000010010000"
#define MODEL "1234:abcd Test device"

static enum node_kind kind_of(struct capabilities node)
{
    return classify(&node).kind;
}

static struct controller *plug_alone(struct capabilities node, const char *mappings)
{
    start_trial();
    trial.mappings = mappings;
    return plug(node, "usb-1");
}

static void assert_menu_buttons(struct capabilities node, const char *mappings, int start, int coin)
{
    struct controller *pad = plug_alone(node, mappings);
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

TEST(sensors_touchpads_and_power_buttons_are_ignored)
{
    struct capabilities sensor = named_pad();
    sensor.properties[INPUT_PROP_ACCELEROMETER] = true;
    assert_int_equal(kind_of(sensor), NODE_IGNORED);
    assert_int_equal(kind_of(node_with(NO_CODES, CODES(ABS_X, ABS_Y, ABS_Z))), NODE_IGNORED);
    assert_int_equal(
        kind_of(node_with(CODES(BTN_LEFT, BTN_TOUCH, BTN_TOOL_FINGER), CODES(ABS_X, ABS_Y))),
        NODE_IGNORED);
    assert_int_equal(kind_of(node_with(CODES(KEY_POWER), NO_CODES)), NODE_IGNORED);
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
    assert_menu_buttons(named_pad(), "", BTN_START, BTN_SELECT);
    assert_menu_buttons(encoder(), "", BTN_TRIGGER + 6, BTN_TRIGGER + 7);
    const int cases[][4] = {
        // First code, count, start, coin.
        {BTN_TRIGGER, 4, 3, 2},  {BTN_TRIGGER, 8, 7, 6},  {BTN_TRIGGER, 10, 9, 8},
        {BTN_TRIGGER, 16, 9, 8}, {BTN_SOUTH, 10, 9, 8},   {BTN_SOUTH, 13, 9, 8},
        {BTN_SOUTH, 13, 11, 10}, {BTN_SOUTH, 15, 11, 10},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        int first = cases[i][0];
        assert_menu_buttons(numbered_pad(first, cases[i][1]), "", first + cases[i][2],
                            first + cases[i][3]);
    }
    struct capabilities xbox_like = node_with(NO_CODES, CODES(0, 1, 2, 3, 4, 5));
    add_keys(&xbox_like, BTN_SOUTH, 10);
    assert_menu_buttons(xbox_like, "", BTN_SOUTH + 7, BTN_SOUTH + 6);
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
    assert_menu_buttons(node, "", BTN_TRIGGER + 3, BTN_TRIGGER);
    const char *const clockwise[] = {"+p1.up", "+p1.right", "+p1.down", "+p1.left"};
    for (int i = 0; i < 4; i++) {
        assert_string_equal(tap(plug_alone(node, ""), BTN_TRIGGER + 4 + i), clockwise[i]);
    }
}

TEST(a_mapping_moves_start_and_coin)
{
    const char *const spellings[] = {
        GUID ",Pad,a:b0,back:b4,start:b5,leftx:a0,dpup:h0.1,platform:Linux,\n",
        "\xef\xbb\xbf# Pads\r\n\r\n  0300000034120000CDAB000010010000, Pad, Back: b4, START:B5\r\n",
        "xinput,Any,start:b1\n" GUID ",Old,start:b2\n" GUID ",New,back:b4,start:b5",
        GUID ",Exact,back:b4,start:b5\n0300000034120000cdab000011010000,Other version,start:b1",
        "0300000034120000cdab000011010000,Other version,back:b4,start:b5,dpup:b20",
        GUID ",By name,back:b4,start:b5,crc:0e5b\n" GUID ",Any name,start:b1",
    };
    for (int i = 0; i < COUNT_OF(spellings); i++) {
        assert_menu_buttons(encoder(), spellings[i], BTN_TRIGGER + 5, BTN_TRIGGER + 4);
        assert_string_equal(tap(&trial.controllers[0], BTN_TRIGGER + 6), "+p1.fire");
    }
}

TEST(a_mapping_for_something_else_is_passed_over)
{
    const char *const others[] = {
        GUID ",Pad,start:b5,platform:Windows,",
        GUID ",Pad,start:b5,crc:1111",
        GUID ",More buttons than it has,start:b5,a:b12",
        GUID ",Unfit,a:b12\n0300000034120000cdab000011010000,Other version,start:b5",
        "0300000034120000cdab000010810000,Renumbered,start:b5",
        "0300000034120000cdab000010016800,Another driver,start:b5",
        "0500000034120000cdab000010010000,Bluetooth,start:b5",
        "#" GUID ",Pad,start:b5",
    };
    for (int i = 0; i < COUNT_OF(others); i++) {
        assert_menu_buttons(encoder(), others[i], BTN_TRIGGER + 6, BTN_TRIGGER + 7);
    }
}

TEST(a_mapping_finds_a_device_without_ids_by_its_name)
{
    struct capabilities node = node_with(CODES(BTN_0, BTN_1, BTN_EAST), NO_CODES);
    node.id = (struct input_id){BUS_HOST};
    // Buttons from BTN_JOYSTICK on are numbered first.
    struct controller *pad = plug_alone(node, "19000000546573742064657669636500,P,a:b0,dpup:b2");
    assert_string_equal(tap(pad, BTN_EAST), "+p1.fire");
    assert_string_equal(tap(pad, BTN_1), "+p1.up");
}

TEST(a_wrong_mapping_cannot_scramble_directions)
{
    struct capabilities node = named_pad();
    add_keys(&node, BTN_DPAD_UP, 4);
    struct controller *pad =
        plug_alone(node, GUID ",Pad,dpleft:b11,dpright:b12,a:b13,dpdown:b14,leftx:a1,lefty:a0");
    assert_string_equal(key(pad, BTN_DPAD_UP, true), "+p1.up");
    assert_string_equal(move(pad, ABS_HAT0Y, -1), "");
    assert_string_equal(tap(pad, BTN_DPAD_LEFT), "+p1.left");
    assert_string_equal(move(pad, ABS_X, 32767), "+p1.right");
}

static struct binding binding_for(int player, int x, int y, int first_button)
{
    return (struct binding){MODEL,
                            player,
                            {{RAW_AXIS_LOW, y},
                             {RAW_AXIS_HIGH, y},
                             {RAW_AXIS_LOW, x},
                             {RAW_AXIS_HIGH, x},
                             {RAW_KEY, first_button},
                             {RAW_KEY, first_button + 1},
                             {RAW_KEY, first_button + 2}}};
}

static void start_taught(struct binding binding)
{
    start_trial();
    trial.bindings[trial.binding_count++] = binding;
}

TEST(a_binding_turns_a_stick_and_replaces_the_guesses)
{
    struct binding turned = binding_for(-1, ABS_Y, ABS_X, BTN_TRIGGER);
    turned.controls[ACTION_UP].kind = RAW_AXIS_HIGH;
    turned.controls[ACTION_DOWN].kind = RAW_AXIS_LOW;
    start_taught(turned);
    struct controller *pad = plug(numbered_pad(BTN_TRIGGER, 10), "usb-1");
    assert_string_equal(move(pad, ABS_X, 230), "+p1.up");
    assert_between(trial.stick.y, -0.8, -0.7);
    assert_string_equal(move(pad, ABS_Y, 0), "+p1.left");
    assert_string_equal(tap(pad, BTN_TRIGGER + 1), "+p1.start");
    assert_string_equal(tap(pad, BTN_TRIGGER + 9), "+p1.fire");
}

TEST(a_binding_brings_an_unmapped_node_to_life_and_spares_its_siblings)
{
    start_taught(binding_for(-1, ABS_RX, ABS_RY, BTN_0));
    struct controller *pad =
        plug(node_with(CODES(BTN_0, BTN_1, BTN_2), CODES(ABS_RX, ABS_RY)), "usb-1");
    struct controller *sibling = plug(node_with(CODES(BTN_0), NO_CODES), "usb-1");
    assert_string_equal(tap(pad, BTN_2), "+p1.coin");
    assert_string_equal(move(pad, ABS_RX, 255), "+p1.right");
    assert_string_equal(tap(sibling, BTN_0), "");
}

TEST(two_players_can_be_taught_on_one_node)
{
    struct capabilities board = node_with(NO_CODES, CODES(ABS_X, ABS_Y, ABS_Z, ABS_RX));
    add_keys(&board, BTN_TRIGGER, 16);
    start_taught(binding_for(0, ABS_X, ABS_Y, BTN_TRIGGER));
    trial.bindings[trial.binding_count++] = binding_for(1, ABS_Z, ABS_RX, BTN_TRIGGER + 8);
    struct controller *both = plug(board, "usb-1");
    assert_string_equal(move(both, ABS_Z, 0), "+p2.left");
    assert_string_equal(move(both, ABS_X, 0), "+p1.left");
    assert_string_equal(tap(both, BTN_TRIGGER + 9), "+p2.start");
    assert_string_equal(tap(both, BTN_TRIGGER + 15), "");
    unplug(both);
    assert_string_equal(actions(), "-p1.left -p2.left gone.p1 gone.p2");
}

TEST(twins_taught_once_or_in_turn_still_get_a_seat_each)
{
    for (int lessons = 1; lessons <= 2; lessons++) {
        start_taught(binding_for(0, ABS_X, ABS_Y, BTN_TRIGGER));
        trial.bindings[1] = binding_for(1, ABS_X, ABS_Y, BTN_TRIGGER);
        trial.binding_count = lessons;
        assert_string_equal(tap(plug(encoder(), "usb-1"), BTN_TRIGGER + 1), "+p1.start");
        assert_string_equal(tap(plug(encoder(), "usb-2"), BTN_TRIGGER + 1), "+p2.start");
    }
    start_taught(binding_for(1, ABS_X, ABS_Y, BTN_TRIGGER));
    assert_string_equal(tap(plug(encoder(), "usb-1"), BTN_TRIGGER + 5), "+p2.fire");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(controllers_are_known_by_what_they_can_send),
        cmocka_unit_test(codes_that_run_on_into_another_range_fool_nobody),
        cmocka_unit_test(sensors_touchpads_and_power_buttons_are_ignored),
        cmocka_unit_test(an_impostor_gives_raw_events_and_no_action),
        cmocka_unit_test(start_and_coin_are_found_among_numbered_buttons),
        cmocka_unit_test(every_other_button_fires),
        cmocka_unit_test(a_pad_with_pressure_axes_has_its_d_pad_among_the_buttons),
        cmocka_unit_test(a_mapping_moves_start_and_coin),
        cmocka_unit_test(a_mapping_for_something_else_is_passed_over),
        cmocka_unit_test(a_mapping_finds_a_device_without_ids_by_its_name),
        cmocka_unit_test(a_wrong_mapping_cannot_scramble_directions),
        cmocka_unit_test(a_binding_turns_a_stick_and_replaces_the_guesses),
        cmocka_unit_test(a_binding_brings_an_unmapped_node_to_life_and_spares_its_siblings),
        cmocka_unit_test(two_players_can_be_taught_on_one_node),
        cmocka_unit_test(twins_taught_once_or_in_turn_still_get_a_seat_each),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
