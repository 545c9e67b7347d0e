// Works out which buttons of a pad steer, start and add a coin, from the codes that it has.
#include "pad_layout.h"

#include <stdio.h>

// Codes in the order of enum action: up, down, left, right.
typedef int directions[4];

struct menu_buttons {
    int start, coin; // Places in list_buttons(); -1 if the driver names the buttons.
    const char *source;
};

static void steer_with(struct layout *layout, const directions controls)
{
    for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        layout->roles[controls[action]] = own_role(action);
    }
}

static void steer_with_axes(struct layout *layout, int x, int y)
{
    steer_with(layout, (directions){axis_end(y, false), axis_end(y, true), axis_end(x, false),
                                    axis_end(x, true)});
}

static int count_axes(const struct capabilities *capabilities, int first, int last)
{
    int count = 0;
    for (int axis = first; axis <= last; axis++) {
        count += capabilities->absolute[axis];
    }
    return count;
}

// Counts the buttons from the first code up to the first gap. A long run shows the generic HID
// driver, which only numbers buttons. A driver that knows the pad leaves out codes that it lacks.
static int unbroken_run(const struct capabilities *capabilities)
{
    int first = capabilities->keys[BTN_TRIGGER] ? BTN_TRIGGER : BTN_SOUTH;
    int length = 0;
    while (first + length < BTN_DIGI && capabilities->keys[first + length]) {
        length++;
    }
    return length;
}

// Every button has a pressure axis, and the d-pad is four of them.
static bool is_in_ps3_order(const struct capabilities *capabilities)
{
    return capabilities->keys[BTN_TRIGGER] && unbroken_run(capabilities) >= 16 &&
           !capabilities->absolute[ABS_HAT0X] && count_axes(capabilities, 0, ABS_MAX) >= 12;
}

// Android's order is the order of the names. It takes fifteen buttons, and its triggers are pedals.
// The PlayStation's order goes on as far, with triggers that are plain axes.
static bool is_in_android_order(const struct capabilities *capabilities)
{
    enum { VENDOR_8BITDO = 0x2dc8 }; // Its pads without triggers follow it too.
    int count = unbroken_run(capabilities);
    bool has_six_axes = count_axes(capabilities, ABS_X, ABS_RZ) == 6;
    return !capabilities->keys[BTN_TRIGGER] && count >= 15 &&
           (capabilities->absolute[ABS_GAS] || capabilities->id.vendor == VENDOR_8BITDO ||
            capabilities->id.bustype == BUS_BLUETOOTH || (count == 15 && !has_six_axes));
}

// Only USB and Bluetooth have a generic driver. One for GPIO pins or a game port means its names.
static bool has_named_start(const struct capabilities *capabilities)
{
    return capabilities->keys[BTN_START] && !capabilities->keys[BTN_TRIGGER] &&
           capabilities->id.bustype != BUS_USB && capabilities->id.bustype != BUS_BLUETOOTH;
}

static struct menu_buttons guess_menu_buttons(const struct capabilities *capabilities)
{
    int count = unbroken_run(capabilities);
    bool is_joystick = capabilities->keys[BTN_TRIGGER];
    const struct input_absinfo *x = &capabilities->axes[ABS_X];

    if (has_named_start(capabilities) || is_in_android_order(capabilities)) {
        return (struct menu_buttons){-1, -1};
    }
    if (is_in_ps3_order(capabilities)) {
        return (struct menu_buttons){3, 0, "numbered buttons in PlayStation 3 order"};
    }
    if (is_joystick && count >= 8 && x->minimum == -1 && x->maximum == 1) {
        return (struct menu_buttons){6, 7, "numbered buttons in arcade encoder order"};
    }
    if (!is_joystick && count >= 10 && count <= 11 &&
        count_axes(capabilities, ABS_X, ABS_RZ) == 6) {
        return (struct menu_buttons){7, 6, "numbered buttons in Xbox order"};
    }
    if (count >= 10) {
        return (struct menu_buttons){9, 8, "numbered buttons in the usual order"};
    }
    if (count >= 4 && count < 10 && !capabilities->keys[BTN_START]) {
        int start = count < 8 ? count - 1 : 7;
        return (struct menu_buttons){start, start - 1, "numbered buttons, select and start last"};
    }
    return (struct menu_buttons){-1, -1};
}

static void give_menu_buttons(struct layout *layout, int start, int coin, const char *source)
{
    layout->roles[start] = own_role(ACTION_START);
    layout->roles[coin] = own_role(ACTION_COIN);
    snprintf(layout->source, sizeof layout->source, "%s", source);
}

void layout_named_buttons(struct layout *layout)
{
    steer_with_axes(layout, ABS_HAT0X, ABS_HAT0Y);
    steer_with(layout, (directions){BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT});
    give_menu_buttons(layout, BTN_START, BTN_SELECT, "buttons named by the driver");
}

// Held sideways, its stick is turned a quarter and its d-pad lies under the right thumb, to fire.
static void lay_out_half_pad(struct layout *layout)
{
    steer_with(layout, (directions){axis_end(ABS_X, true), axis_end(ABS_X, false),
                                    axis_end(ABS_Y, false), axis_end(ABS_Y, true)});
    give_menu_buttons(layout, BTN_SELECT, BTN_Z, "half a pad, held sideways");
}

// The first four extra buttons are the d-pad of the xpad driver's wireless pads and dance mats.
// Handhelds have a d-pad of their own, and put Select and Start there instead.
static void lay_out_extra_buttons(struct layout *layout, const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys;
    if (!keys[BTN_START] && keys[BTN_TRIGGER_HAPPY2]) {
        give_menu_buttons(layout, BTN_TRIGGER_HAPPY2, BTN_TRIGGER_HAPPY1,
                          "a handheld's buttons, with Select and Start as extras");
    } else if (unbroken_run(capabilities) == 2 && keys[BTN_TRIGGER_HAPPY4] && !keys[BTN_DPAD_UP]) {
        steer_with(layout, (directions){BTN_TRIGGER_HAPPY3, BTN_TRIGGER_HAPPY4, BTN_TRIGGER_HAPPY1,
                                        BTN_TRIGGER_HAPPY2});
    }
}

// Some pads send Start and Select as keys: the Wii's Plus and Minus, or Android's Menu and Back.
static void lay_out_menu_keys(struct layout *layout, const struct capabilities *capabilities,
                              bool has_start)
{
    static const int starts[] = {KEY_NEXT, KEY_FORWARD, KEY_MENU, KEY_HOMEPAGE, BTN_MODE};
    layout->roles[KEY_BACK] = layout->roles[KEY_PREVIOUS] = own_role(ACTION_COIN);
    has_start |= capabilities->keys[BTN_TRIGGER_HAPPY2];
    for (int i = 0; i < COUNT_OF(starts) && !has_start; i++) {
        layout->roles[starts[i]] = own_role(ACTION_START);
        has_start = capabilities->keys[starts[i]];
    }
}

void layout_pad(struct layout *layout, const struct capabilities *capabilities)
{
    if (is_half_pad(capabilities)) {
        lay_out_half_pad(layout);
        return;
    }
    layout_named_buttons(layout);
    steer_with_axes(layout, ABS_X, ABS_Y);
    if (is_in_ps3_order(capabilities)) {
        steer_with(layout, (directions){BTN_TOP2, BTN_BASE, BTN_BASE2, BTN_PINKIE});
    }
    struct menu_buttons menu = guess_menu_buttons(capabilities);
    if (menu.start < 0) {
        lay_out_extra_buttons(layout, capabilities);
    } else {
        // Among numbered buttons, the codes BTN_SELECT and BTN_START are just two more.
        int buttons[KEY_CNT];
        list_buttons(capabilities, buttons);
        layout_retract(layout, ACTION_START);
        layout_retract(layout, ACTION_COIN);
        give_menu_buttons(layout, buttons[menu.start], buttons[menu.coin], menu.source);
    }
    lay_out_menu_keys(layout, capabilities, menu.start >= 0 || capabilities->keys[BTN_START]);
}
