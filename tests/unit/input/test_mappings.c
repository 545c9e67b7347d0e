// SDL mapping files: which line is taken, what it changes, and why one is passed over.
#include "nodes.h"
#include "platform/input/mapping/mappings.h"
#include "trial.h"

#include "unit.h"

#define GUID "0300000034120000cdab000010010000"

static void assert_menu_buttons(struct capabilities node, const char *mappings, int start, int coin)
{
    struct controller *pad = plug_alone(node, mappings);
    assert_string_equal(tap(pad, start), "+p1.start");
    assert_string_equal(tap(pad, coin), "+p1.coin");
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

TEST(a_line_that_is_passed_over_is_named_with_the_reason)
{
    const char *const cases[][2] = {
        {GUID ",Mine,start:b5,platform:Windows,", "\"Mine\" passed over: it is not for Linux"},
        {GUID ",Mine,start:b5,crc:1111", "another name"},
        {GUID ",Mine,a:b16", "it names a:b16, but the device has only 12 buttons"},
        {GUID ",Mine,rightx:a7", "no control that the device has"},
        {"0300000034120000cdab000010810000,Mine,start:b5", "numbers the buttons differently"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(plug_alone(encoder(), cases[i][0])->layout.remark, cases[i][1]);
    }
}

TEST(a_d_pad_that_is_also_a_hat_keeps_its_meaning)
{
    struct capabilities node = named_pad();
    add_keys(&node, BTN_DPAD_UP, 4);
    struct controller *pad = plug_alone(node, GUID ",Pad,dpleft:b11,dpright:b12,a:b13,dpdown:b14");
    assert_string_equal(key(pad, BTN_DPAD_UP, true), "+p1.up");
    assert_string_equal(move(pad, ABS_HAT0Y, -1), "");
    assert_string_equal(tap(pad, BTN_DPAD_LEFT), "+p1.left");
}

TEST(a_line_turns_or_moves_the_stick)
{
    struct controller *pad = plug_alone(named_pad(), GUID ",Turned,a:b0,leftx:a1,lefty:a0~");
    assert_string_equal(move(pad, ABS_X, 32767), "+p1.up");
    assert_string_equal(move(pad, ABS_Y, -32768), "+p1.left");

    pad = plug_alone(named_pad(), GUID ",Moved,a:b0,leftx:a3,lefty:a4");
    assert_string_equal(move(pad, ABS_X, 32767), "");
    assert_string_equal(move(pad, ABS_RX, 220), "+p1.right");
    assert_between(trial.stick.x, 0.6, 0.7);

    pad = plug_alone(named_pad(), GUID ",Halves,dpup:h0.2,dpleft:+a4,-leftx:b1,start:-a3");
    assert_string_equal(move(pad, ABS_HAT0X, 1), "+p1.up");
    assert_string_equal(tap(pad, BTN_EAST), "+p1.left");
    assert_string_equal(move(pad, ABS_RY, 255), "+p1.left");
    assert_string_equal(move(pad, ABS_RX, 0), "+p1.start");
}

TEST(a_line_overrules_a_guessed_d_pad)
{
    struct capabilities node = named_pad();
    add_keys(&node, BTN_TRIGGER_HAPPY1, 4);
    assert_menu_buttons(node, GUID ",Pad,back:b11,start:b12", BTN_TRIGGER_HAPPY2,
                        BTN_TRIGGER_HAPPY1);
}

TEST(a_file_that_is_of_no_use_gets_its_cause)
{
    const char *const cases[][2] = {
        {"\xef\xbb\xbf\r\n\r\n<!DOCTYPE html>\n<td>" GUID ",Pad,a:b0</td>", "web page"},
        {"# Windows\n" GUID ",Pad,a:b0,platform:Windows,\n", "no line for Linux"},
        {"404: Not Found", "GUID"},
        {"# Nothing\n", "no mappings"},
    };
    struct error error;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(
            mappings_check((struct bytes){(char *)cases[i][0], strlen(cases[i][0])}, &error));
        assert_contains(error.text, cases[i][1]);
    }
    char good[] = "xinput,Any,a:b0\n" GUID ",Pad,a:b0";
    assert_true(mappings_check((struct bytes){good, strlen(good)}, &error));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mapping_moves_start_and_coin),
        cmocka_unit_test(a_mapping_for_something_else_is_passed_over),
        cmocka_unit_test(a_mapping_finds_a_device_without_ids_by_its_name),
        cmocka_unit_test(a_line_that_is_passed_over_is_named_with_the_reason),
        cmocka_unit_test(a_d_pad_that_is_also_a_hat_keeps_its_meaning),
        cmocka_unit_test(a_line_turns_or_moves_the_stick),
        cmocka_unit_test(a_line_overrules_a_guessed_d_pad),
        cmocka_unit_test(a_file_that_is_of_no_use_gets_its_cause),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
