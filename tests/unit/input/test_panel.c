// Switches and axes go into the panel, and the actions of seated players come out.
#include "nodes.h"
#include "trial.h"
#include "unit.h"

#include <flipcade/random.h>
#include <stdlib.h>

static void fix_port(int player, const char *ports)
{
    snprintf(trial.panel.seats[SEATING_PADS].of[player].fixed_ports, PORT_LIST_SIZE, "%s", ports);
}

TEST(any_range_steers_with_hysteresis)
{
    const int ranges[][2] = {{0, 255}, {-32768, 32767}, {0, 65535}, {INT32_MIN, INT32_MAX}};
    const struct {
        double share;
        const char *actions;
    } path[] = {{0.7, ""}, {0.8, "+p1.right"}, {0.7, ""}, {0.1, "-p1.right +p1.left"},
                {0.3, ""}, {0.4, "-p1.left"}};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        double low = ranges[i][0], width = ranges[i][1] - low;
        struct capabilities node = named_pad();
        add_axis(&node, ABS_X, ranges[i][0], ranges[i][1], (int)(low + width / 2));
        start_trial();
        struct controller *pad = plug(node, "usb-1");
        for (int step = 0; step < COUNT_OF(path); step++) {
            assert_string_equal(move(pad, ABS_X, (int)(low + width * path[step].share)),
                                path[step].actions);
        }
    }
}

TEST(a_press_sent_twice_is_one_action)
{
    struct capabilities node = named_pad();
    add_keys(&node, BTN_TRIGGER_HAPPY1, 4);
    start_trial();
    struct controller *pad = plug(node, "usb-1");
    assert_string_equal(key(pad, BTN_TRIGGER_HAPPY3, true), "+p1.up");
    assert_string_equal(move(pad, ABS_HAT0Y, -1), "");
    assert_string_equal(key(pad, BTN_TRIGGER_HAPPY3, false), "");
    assert_string_equal(move(pad, ABS_HAT0Y, 0), "-p1.up");
}

TEST(a_stick_aims_once_it_has_shown_itself_analogue)
{
    start_trial();
    struct controller *pad = plug(numbered_pad(BTN_TRIGGER, 10), "usb-1");
    assert_string_equal(move(pad, ABS_X, 255), "+p1.right");
    assert_between(trial.stick.x, 0, 0);
    move(pad, ABS_X, 203);
    assert_between(trial.stick.x, 0.49, 0.51);
    move(pad, ABS_X, 255);
    move(pad, ABS_Y, 0);
    assert_between(trial.stick.x, 0.70, 0.71);
    assert_between(trial.stick.y, -0.71, -0.70);
    move(pad, ABS_X, 140);
    move(pad, ABS_Y, 115);
    assert_between(trial.stick.x, 0, 0);
    move(pad, ABS_X, 255);
    unplug(pad);
    assert_between(trial.stick.x, 0, 0);
}

TEST(what_is_closed_at_opening_waits_to_be_pressed_anew)
{
    struct capabilities node = numbered_pad(BTN_TRIGGER, 10);
    add_axis(&node, ABS_X, 0, 255, 0);
    start_trial();
    struct controller *pad = plug(node, "usb-1");
    pad->switches[BTN_BASE3].closed = true;
    assert_string_equal(key(pad, BTN_BASE3, false), "");
    assert_string_equal(move(pad, ABS_X, 1), "");
    assert_string_equal(move(pad, ABS_Y, 203), "+p1.down");
    assert_between(trial.stick.x, 0, 0);
    assert_string_equal(move(pad, ABS_X, 128), "");
    trial.now += SECOND;
    assert_string_equal(move(pad, ABS_X, 0), "+p1.left");
    trial.now += SECOND;
    assert_string_equal(key(pad, BTN_BASE3, true), "+p1.coin");
}

TEST(a_trigger_at_rest_is_not_pressed_but_an_unsigned_stick_has_two_ends)
{
    start_trial();
    struct controller *pad = plug(named_pad(), "usb-1");
    const int pull[] = {128, 255, 128, 0};
    for (int i = 0; i < COUNT_OF(pull); i++) {
        trial.now += 8 * MILLISECOND;
        move(pad, ABS_Z, pull[i]);
    }
    assert_string_equal(trial.raw, "+high2 -high2 ");

    move(pad, ABS_RZ, 128);
    trial.now += SECOND;
    move(pad, ABS_RZ, 0);
    assert_string_equal(trial.raw, "+high2 -high2 +low5 ");
}

// From its rest to the other end and back, with a stop half way.
static void assert_pedal_never_steers(struct controller *wheel, int rest, int step)
{
    for (int travel = 0; travel <= 2 * 255; travel += step) {
        trial.now += travel == 130 ? 2 * SECOND : 8 * MILLISECOND;
        assert_string_equal(move(wheel, ABS_Y, abs(rest - (255 - abs(255 - travel)))), "");
        assert_between(trial.stick.y, 0, 0);
    }
}

TEST(a_pedal_never_steers_whichever_end_it_rests_at)
{
    for (int rest = 0; rest <= 255; rest += 255) {
        struct capabilities node = numbered_pad(BTN_TRIGGER, 12);
        add_axis(&node, ABS_Y, 0, 255, rest);
        struct controller *wheel = plug_alone(node, "");
        assert_string_equal(tap(wheel, BTN_TRIGGER), "+p1.fire");
        assert_pedal_never_steers(wheel, rest, 5);
        assert_pedal_never_steers(wheel, rest, 255);
        assert_string_equal(move(wheel, ABS_X, 0), "+p1.left");
    }
}

TEST(the_first_report_tells_a_stick_from_a_pedal_where_all_read_zero)
{
    struct capabilities node = numbered_pad(BTN_TRIGGER, 12);
    node.axes[ABS_X].value = node.axes[ABS_Y].value = 0;
    struct controller *wheel = plug_alone(node, "");
    assert_string_equal(move(wheel, ABS_X, 128), "");
    assert_string_equal(move(wheel, ABS_Y, 255), "");
    assert_pedal_never_steers(wheel, 255, 5);
    assert_string_equal(move(wheel, ABS_X, 0), "+p1.left");
}

TEST(each_coin_switch_is_told_apart)
{
    struct controller *board = plug_alone(keyboard(), "");
    assert_string_equal(key(board, KEY_5, true), "+p1.coin");
    int jammed = trial.coin_switch;
    for (int i = 0; i < 3 * MAX_COIN_SWITCHES; i++) {
        trial.now += SECOND;
        trial.controller_count = 1;
        trial.controllers[1] = (struct controller){0};
        struct controller *other = plug(keyboard(), "usb-2");
        assert_string_equal(key(other, KEY_5, true), "+p1.coin");
        int number = trial.coin_switch;
        assert_int_not_equal(number, jammed);
        assert_string_equal(key(board, KEY_7, true), "+p1.coin");
        assert_true(trial.coin_switch != jammed && trial.coin_switch != number);
        assert_string_equal(key(board, KEY_7, false), "-p1.coin");
        unplug(other);
        assert_int_equal(trial.coin_switch, number);
        actions();
    }
    assert_string_equal(key(board, KEY_5, false), "-p1.coin");
    assert_int_equal(trial.coin_switch, jammed);
}

TEST(a_spinner_is_known_by_its_axes_or_by_how_it_moves)
{
    struct capabilities dial = node_with(NO_CODES, NO_CODES);
    dial.relative[REL_DIAL] = true;
    assert_true(controller_roll(plug_alone(dial, ""), (struct point){1, 0}));

    struct controller *mouse = plug_alone(trackball(), "");
    assert_false(controller_roll(mouse, (struct point){-2500, 0}));
    assert_true(controller_roll(mouse, (struct point){2500, 0}));
    assert_false(controller_roll(mouse, (struct point){2500, 1}));
}

TEST(pointers_can_have_a_seat_each_beside_the_pads)
{
    start_trial();
    trial.rules.pointers_take_seats = true;
    assert_string_equal(tap(plug(named_pad(), "usb-1"), BTN_SOUTH), "+p1.fire");
    assert_string_equal(tap(plug(trackball(), "usb-2"), BTN_LEFT), "+p1.fire");
    assert_string_equal(tap(plug(trackball(), "usb-3"), BTN_LEFT), "+p2.fire");
}

TEST(an_encoder_on_the_third_port_carries_players_3_and_4)
{
    start_trial();
    fix_port(2, "usb-2");
    struct controller *board = plug(keyboard(), "usb-2");
    assert_string_equal(tap(board, KEY_UP), "+p3.up");
    assert_string_equal(tap(board, KEY_2), "+p4.start");
    assert_string_equal(tap(board, KEY_F2), "+p1.service");
}

TEST(one_keyboard_carries_both_players_and_the_operator)
{
    const struct {
        int code;
        const char *action;
    } keys[] = {
        {KEY_LEFT, "+p1.left"},        {KEY_LEFTCTRL, "+p1.fire"},
        {KEY_ENTER, "+p1.start"},      {KEY_5, "+p1.coin"},
        {KEY_G, "+p2.right"},          {KEY_A, "+p2.fire"},
        {KEY_2, "+p2.start"},          {KEY_6, "+p2.coin"},
        {KEY_P, "+p1.pause"},          {KEY_F2, "+p1.service"},
        {KEY_9, "+p1.service-credit"}, {KEY_F11, "+p1.overlay"},
        {KEY_ESC, "+p1.quit"},         {KEY_TAB, ""},
    };
    start_trial();
    struct controller *board = plug(keyboard(), "usb-1");
    for (int i = 0; i < COUNT_OF(keys); i++) {
        assert_string_equal(tap(board, keys[i].code), keys[i].action);
    }
    assert_string_equal(tap(plug(named_pad(), "usb-2"), BTN_EAST), "+p1.fire");

    key(board, KEY_LEFTCTRL, true);
    key(board, KEY_LEFTALT, true);
    assert_string_equal(tap(board, KEY_F2), "tty2");
    assert_string_equal(tap(board, KEY_F12), "tty12");
    assert_string_equal(tap(board, KEY_LEFT), "+p1.left");
}

TEST(seats_go_by_first_press_and_a_fifth_pad_shares)
{
    start_trial();
    plug(numbered_pad(BTN_SOUTH, 16), "silent");
    struct controller *left = plug(encoder(), "usb-1"), *right = plug(encoder(), "usb-2");
    assert_string_equal(move(right, ABS_X, 1), "+p1.right");
    assert_string_equal(tap(left, BTN_TRIGGER), "+p2.fire");
    assert_string_equal(tap(plug(named_pad(), "usb-3"), BTN_SOUTH), "+p3.fire");
    assert_string_equal(tap(plug(named_pad(), "usb-4"), BTN_SOUTH), "+p4.fire");
    assert_string_equal(tap(plug(named_pad(), "usb-5"), BTN_SOUTH), "+p1.fire");
}

TEST(unplugged_twins_get_their_own_seats_back_in_any_order)
{
    start_trial();
    struct controller *first = plug(encoder(), "usb-1"), *second = plug(encoder(), "usb-2");
    key(first, BTN_TRIGGER, true);
    move(second, ABS_Y, -1);
    unplug(first);
    unplug(second);
    assert_string_equal(actions(), "-p1.fire gone.p1 -p2.up gone.p2");
    assert_string_equal(tap(plug(encoder(), "usb-2"), BTN_TRIGGER), "+p2.fire");
    assert_string_equal(tap(plug(encoder(), "usb-1"), BTN_TRIGGER), "+p1.fire");
}

TEST(a_pad_keeps_its_seat_in_another_socket_and_a_stranger_takes_the_lowest)
{
    struct capabilities other = named_pad(), stranger = named_pad();
    other.id.product = 2;
    stranger.id.product = 3;
    start_trial();
    struct controller *first = plug(named_pad(), "usb-1"), *second = plug(other, "usb-2");
    tap(first, BTN_SOUTH);
    tap(second, BTN_SOUTH);
    unplug(first);
    unplug(second);
    actions();
    assert_string_equal(tap(plug(other, "usb-7"), BTN_SOUTH), "+p2.fire");
    assert_string_equal(tap(plug(stranger, "usb-2"), BTN_SOUTH), "+p1.fire");
}

TEST(unplugging_what_nobody_uses_pauses_nothing)
{
    start_trial();
    struct controller *board = plug(keyboard(), "usb-1");
    tap(board, KEY_SPACE);
    tap(plug(named_pad(), "usb-2"), BTN_SOUTH);
    unplug(board);
    unplug(plug(encoder(), "usb-3"));
    assert_string_equal(actions(), "");
}

TEST(fixed_ports_outrank_the_first_press)
{
    start_trial();
    fix_port(0, "usb-1");
    fix_port(1, "USB-1/input0#2, usb-5");
    assert_string_equal(tap(plug(encoder(), "usb-1/input0#2"), BTN_TRIGGER), "+p2.fire");
    assert_string_equal(tap(plug(encoder(), "usb-1/input0"), BTN_TRIGGER), "+p1.fire");
    assert_string_equal(tap(plug(keyboard(), "usb-5/input0"), KEY_UP), "+p2.up");
    assert_string_equal(tap(plug(trackball(), "usb-5/input1"), BTN_LEFT), "+p2.fire");

    start_trial();
    fix_port(0, "usb-1");
    assert_string_equal(tap(plug(encoder(), "usb-1.2/input0"), BTN_TRIGGER), "+p2.fire");
}

TEST(nothing_pressed_while_suspended_comes_through)
{
    start_trial();
    struct controller *board = plug(keyboard(), "usb-1");
    key(board, KEY_UP, true);
    trial.panel.suspended = true;
    panel_release_all(&trial.panel, board, trial.now);
    assert_string_equal(key(board, KEY_5, true), "-p1.up");
    trial.panel.suspended = false;
    assert_string_equal(key(board, KEY_5, false), "");
    assert_string_equal(key(board, KEY_UP, false), "");
    assert_string_equal(key(board, KEY_UP, true), "+p1.up");
}

static void check_alternation(void *context, const struct control_event *event)
{
    bool(*held)[ACTION_COUNT] = context;
    if (event->kind == CONTROL_ACTION && event->action != ACTION_COIN) {
        assert_between(event->player, 0, MAX_PLAYERS - 1);
        assert_int_not_equal(held[event->player][event->action], event->pressed);
        held[event->player][event->action] = event->pressed;
    }
}

TEST(presses_and_releases_alternate_whatever_happens)
{
    for (uint32_t seed = 1; seed <= 30; seed++) {
        bool held[MAX_PLAYERS][ACTION_COUNT] = {0}, none[MAX_PLAYERS][ACTION_COUNT] = {0};
        start_trial();
        trial.panel = (struct panel){.handler = check_alternation, .context = held};
        struct controller *all[] = {plug(named_pad(), "a"), plug(named_pad(), "b"),
                                    plug(encoder(), "c"), plug(keyboard(), "d")};
        struct random random = random_seeded(seed);
        for (int step = 0; step < 3000; step++) {
            struct controller *some = all[random_between(&random, 0, 3)];
            if (random_one_in(&random, 200)) {
                panel_reseat(&trial.panel, some);
            } else if (random_one_in(&random, 2)) {
                key(some, random_between(&random, 0, BTN_THUMBR), random_one_in(&random, 2));
            } else {
                move(some, random_between(&random, 0, ABS_HAT0Y),
                     random_between(&random, -1, 1) * 30000);
            }
        }
        for (int i = 0; i < COUNT_OF(all); i++) {
            unplug(all[i]);
        }
        assert_memory_equal(held, none, sizeof held);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_range_steers_with_hysteresis),
        cmocka_unit_test(a_press_sent_twice_is_one_action),
        cmocka_unit_test(a_stick_aims_once_it_has_shown_itself_analogue),
        cmocka_unit_test(what_is_closed_at_opening_waits_to_be_pressed_anew),
        cmocka_unit_test(a_trigger_at_rest_is_not_pressed_but_an_unsigned_stick_has_two_ends),
        cmocka_unit_test(a_pedal_never_steers_whichever_end_it_rests_at),
        cmocka_unit_test(the_first_report_tells_a_stick_from_a_pedal_where_all_read_zero),
        cmocka_unit_test(each_coin_switch_is_told_apart),
        cmocka_unit_test(a_spinner_is_known_by_its_axes_or_by_how_it_moves),
        cmocka_unit_test(pointers_can_have_a_seat_each_beside_the_pads),
        cmocka_unit_test(an_encoder_on_the_third_port_carries_players_3_and_4),
        cmocka_unit_test(one_keyboard_carries_both_players_and_the_operator),
        cmocka_unit_test(seats_go_by_first_press_and_a_fifth_pad_shares),
        cmocka_unit_test(unplugged_twins_get_their_own_seats_back_in_any_order),
        cmocka_unit_test(a_pad_keeps_its_seat_in_another_socket_and_a_stranger_takes_the_lowest),
        cmocka_unit_test(unplugging_what_nobody_uses_pauses_nothing),
        cmocka_unit_test(fixed_ports_outrank_the_first_press),
        cmocka_unit_test(nothing_pressed_while_suspended_comes_through),
        cmocka_unit_test(presses_and_releases_alternate_whatever_happens),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
