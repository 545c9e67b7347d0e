// What the operator taught, laid over the layouts of the devices that it names.
#include "nodes.h"
#include "trial.h"

#include "unit.h"
#include <string.h>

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
    trial.rules.bindings[trial.rules.binding_count++] = binding;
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
    struct controller *sibling = plug(node_with(CODES(KEY_MAIL), NO_CODES), "usb-1");
    assert_string_equal(tap(pad, BTN_2), "+p1.coin");
    assert_string_equal(move(pad, ABS_RX, 255), "+p1.right");
    assert_string_equal(tap(sibling, KEY_MAIL), "");
}

TEST(two_players_can_be_taught_on_one_node)
{
    struct capabilities board = node_with(NO_CODES, CODES(ABS_X, ABS_Y, ABS_Z, ABS_RX));
    add_keys(&board, BTN_TRIGGER, 16);
    start_taught(binding_for(0, ABS_X, ABS_Y, BTN_TRIGGER));
    trial.rules.bindings[trial.rules.binding_count++] =
        binding_for(1, ABS_Z, ABS_RX, BTN_TRIGGER + 8);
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
        trial.rules.bindings[1] = binding_for(1, ABS_X, ABS_Y, BTN_TRIGGER);
        trial.rules.binding_count = lessons;
        assert_string_equal(tap(plug(encoder(), "usb-1"), BTN_TRIGGER + 1), "+p1.start");
        assert_string_equal(tap(plug(encoder(), "usb-2"), BTN_TRIGGER + 1), "+p2.start");
    }
    start_taught(binding_for(1, ABS_X, ABS_Y, BTN_TRIGGER));
    assert_string_equal(tap(plug(encoder(), "usb-1"), BTN_TRIGGER + 5), "+p2.fire");
}

TEST(a_panel_of_several_devices_is_one_player)
{
    const int codes[] = {KEY_F13, KEY_F14, KEY_F15, KEY_F16, BTN_0};
    struct binding panel = {.player = 1};
    for (enum action action = ACTION_UP; action <= ACTION_FIRE; action++) {
        struct capabilities node = pin(codes[action]);
        model_of(&node, action == ACTION_UP ? panel.model : panel.other_models[action]);
        panel.controls[action] = (struct raw_control){RAW_KEY, codes[action]};
    }
    start_taught(panel);
    const char *const expected[] = {"+p2.up", "+p2.down", "+p2.left", "+p2.right", "+p2.fire"};
    for (int i = 0; i < COUNT_OF(codes); i++) {
        assert_string_equal(tap(plug(pin(codes[i]), "gpio"), codes[i]), expected[i]);
    }
}

TEST(the_operators_buttons_and_a_second_slot_can_be_taught)
{
    struct binding binding = binding_for(-1, ABS_X, ABS_Y, BTN_TRIGGER);
    for (int taught = ACTION_PAUSE; taught <= TAUGHT_SECOND_COIN; taught++) {
        binding.controls[taught] = (struct raw_control){RAW_KEY, BTN_TRIGGER + taught};
    }
    start_taught(binding);
    struct controller *pad = plug(encoder(), "usb-1");
    assert_string_equal(tap(pad, BTN_TRIGGER + ACTION_PAUSE), "+p1.pause");
    assert_string_equal(tap(pad, BTN_TRIGGER + ACTION_SERVICE), "+p1.service");
    assert_string_equal(tap(pad, BTN_TRIGGER + ACTION_SERVICE_CREDIT), "+p1.service-credit");
    assert_string_equal(tap(pad, BTN_TRIGGER + TAUGHT_SECOND_COIN), "+p2.coin");
}

TEST(no_coin_means_none)
{
    struct binding binding = binding_for(-1, ABS_X, ABS_Y, BTN_SOUTH);
    binding.controls[ACTION_COIN] = (struct raw_control){0};
    start_taught(binding);
    assert_string_equal(tap(plug(named_pad(), "usb-1"), BTN_SELECT), "+p1.fire");

    start_taught((struct binding){MODEL, 0, {{RAW_KEY, KEY_UP}}, .has_no_coin_key = true});
    struct controller *board = plug(keyboard(), "usb-1");
    assert_string_equal(tap(board, KEY_5), "");
    assert_string_equal(tap(board, KEY_6), "+p2.coin");
}

TEST(each_gun_has_the_calibration_of_its_port_or_else_of_its_model)
{
    start_trial();
    for (int i = 0; i < 2; i++) {
        struct binding *aim = &trial.rules.bindings[trial.rules.binding_count++];
        *aim = (struct binding){MODEL, .is_calibration = true, .calibration = {.x0 = i + 1}};
        snprintf(aim->port, sizeof aim->port, "usb-%d", i + 1);
    }
    assert_between(plug(light_gun(), "usb-1")->layout.calibration.x0, 1, 1);
    assert_between(plug(light_gun(), "usb-2")->layout.calibration.x0, 2, 2);
    assert_between(plug(light_gun(), "usb-3")->layout.calibration.x0, 2, 2);
    assert_false(plug(named_pad(), "usb-1")->layout.is_calibrated);
}

static void assert_buttons(struct controller *controller, int first, int second)
{
    assert_non_null(strstr(key(controller, second, true), "fire"));
    assert_int_equal(trial.buttons, SECOND_BUTTON_ONLY);
    assert_string_equal(key(controller, first, true), "");
    assert_int_equal(trial.buttons, BOTH_BUTTONS);
    assert_string_equal(key(controller, second, false), "");
    assert_int_equal(trial.buttons, FIRST_BUTTON_ONLY);
    assert_non_null(strstr(key(controller, first, false), "fire"));
}

TEST(every_kind_of_controller_has_one_second_button)
{
    assert_buttons(plug_alone(named_pad(), ""), BTN_SOUTH, BTN_EAST);
    assert_buttons(plug_alone(named_pad(), ""), BTN_NORTH, BTN_EAST);
    assert_buttons(plug_alone(encoder(), ""), BTN_TRIGGER, BTN_THUMB);
    assert_buttons(plug_alone(trackball(), ""), BTN_LEFT, BTN_RIGHT);
    assert_buttons(plug_alone(keyboard(), ""), KEY_LEFTCTRL, KEY_LEFTALT);
    assert_buttons(plug_alone(keyboard(), ""), KEY_A, KEY_S);

    // The operator took the usual second button for fire, and then named another.
    struct binding taught = binding_for(-1, ABS_X, ABS_Y, BTN_THUMB);
    start_taught(taught);
    assert_buttons(plug(numbered_pad(BTN_TRIGGER, 10), "usb-1"), BTN_THUMB, BTN_TRIGGER);
    taught.controls[TAUGHT_SECOND_BUTTON] = (struct raw_control){RAW_KEY, BTN_BASE};
    start_taught(taught);
    assert_buttons(plug(numbered_pad(BTN_TRIGGER, 10), "usb-1"), BTN_TRIGGER, BTN_BASE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_binding_turns_a_stick_and_replaces_the_guesses),
        cmocka_unit_test(a_binding_brings_an_unmapped_node_to_life_and_spares_its_siblings),
        cmocka_unit_test(two_players_can_be_taught_on_one_node),
        cmocka_unit_test(twins_taught_once_or_in_turn_still_get_a_seat_each),
        cmocka_unit_test(a_panel_of_several_devices_is_one_player),
        cmocka_unit_test(the_operators_buttons_and_a_second_slot_can_be_taught),
        cmocka_unit_test(no_coin_means_none),
        cmocka_unit_test(each_gun_has_the_calibration_of_its_port_or_else_of_its_model),
        cmocka_unit_test(every_kind_of_controller_has_one_second_button),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
