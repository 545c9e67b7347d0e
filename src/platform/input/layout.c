#include "layout.h"
#include <stdio.h>

// Codes in the order of enum action: up, down, left, right.
typedef int directions[4];

struct menu_buttons {
    int start, coin; // Places in list_buttons(); -1 for none.
    const char *source;
};

// clang-format off
#define FIRST(action) {true, ACTION_##action, OWN_SEAT}
#define SECOND_PLAYER(action) {true, ACTION_##action, 1}
#define OPERATOR(action) {true, ACTION_##action, 0}

static const struct role key_map[BTN_MISC] = {
    [KEY_UP] = FIRST(UP), [KEY_DOWN] = FIRST(DOWN),
    [KEY_LEFT] = FIRST(LEFT), [KEY_RIGHT] = FIRST(RIGHT),
    [KEY_LEFTCTRL] = FIRST(FIRE), [KEY_LEFTALT] = FIRST(FIRE),
    [KEY_SPACE] = FIRST(FIRE), [KEY_LEFTSHIFT] = FIRST(FIRE),
    [KEY_Z] = FIRST(FIRE), [KEY_X] = FIRST(FIRE), [KEY_C] = FIRST(FIRE), [KEY_V] = FIRST(FIRE),
    [KEY_1] = FIRST(START), [KEY_ENTER] = FIRST(START), [KEY_KPENTER] = FIRST(START),
    [KEY_5] = FIRST(COIN), [KEY_7] = FIRST(COIN),

    [KEY_R] = SECOND_PLAYER(UP), [KEY_F] = SECOND_PLAYER(DOWN),
    [KEY_D] = SECOND_PLAYER(LEFT), [KEY_G] = SECOND_PLAYER(RIGHT),
    [KEY_A] = SECOND_PLAYER(FIRE), [KEY_S] = SECOND_PLAYER(FIRE), [KEY_Q] = SECOND_PLAYER(FIRE),
    [KEY_W] = SECOND_PLAYER(FIRE), [KEY_E] = SECOND_PLAYER(FIRE), [KEY_I] = SECOND_PLAYER(FIRE),
    [KEY_K] = SECOND_PLAYER(FIRE), [KEY_J] = SECOND_PLAYER(FIRE), [KEY_L] = SECOND_PLAYER(FIRE),
    [KEY_2] = SECOND_PLAYER(START), [KEY_6] = SECOND_PLAYER(COIN), [KEY_8] = SECOND_PLAYER(COIN),

    [KEY_P] = OPERATOR(PAUSE), [KEY_PAUSE] = OPERATOR(PAUSE),
    [KEY_F2] = OPERATOR(SERVICE), [KEY_9] = OPERATOR(SERVICE_CREDIT),
    [KEY_F11] = OPERATOR(OVERLAY), [KEY_ESC] = OPERATOR(QUIT),
};
// clang-format on

struct role keyboard_role(int code)
{
    return code < BTN_MISC ? key_map[code] : (struct role){0};
}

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

// A driver that knows the pad names buttons by position, and skips those that it lacks. The generic
// HID driver just counts up from the first code, so the names mean nothing. Returns how far it got.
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

static struct menu_buttons guess_menu_buttons(const struct capabilities *capabilities)
{
    int count = unbroken_run(capabilities);
    bool is_joystick = capabilities->keys[BTN_TRIGGER];
    const struct input_absinfo *x = &capabilities->axes[ABS_X];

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
    // With fifteen or more, a gamepad follows Android's order, which is the order of the names.
    if (count >= 10 && (is_joystick || count < 15)) {
        return (struct menu_buttons){9, 8, "numbered buttons in the usual order"};
    }
    if (count >= 4 && count < 10 && !capabilities->keys[BTN_START]) {
        int start = count < 8 ? count - 1 : 7;
        return (struct menu_buttons){start, start - 1, "numbered buttons, select and start last"};
    }
    return (struct menu_buttons){-1, -1, "buttons named by the driver"};
}

static void lay_out_pad(struct layout *layout, const struct capabilities *capabilities)
{
    steer_with_axes(layout, ABS_X, ABS_Y);
    steer_with_axes(layout, ABS_HAT0X, ABS_HAT0Y);
    steer_with(layout, (directions){BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT});
    if (is_in_ps3_order(capabilities)) {
        steer_with(layout, (directions){BTN_TOP2, BTN_BASE, BTN_BASE2, BTN_PINKIE});
    } else if (unbroken_run(capabilities) == 2 && capabilities->keys[BTN_TRIGGER_HAPPY4]) {
        // The xpad driver's d-pad, on wireless pads and dance mats.
        steer_with(layout, (directions){BTN_TRIGGER_HAPPY3, BTN_TRIGGER_HAPPY4, BTN_TRIGGER_HAPPY1,
                                        BTN_TRIGGER_HAPPY2});
    }

    layout->roles[BTN_START] = own_role(ACTION_START);
    layout->roles[BTN_SELECT] = own_role(ACTION_COIN);
    layout->roles[KEY_BACK] = own_role(ACTION_COIN); // Select, on some Bluetooth pads.
    struct menu_buttons menu = guess_menu_buttons(capabilities);
    if (menu.start >= 0) {
        int buttons[KEY_CNT];
        list_buttons(capabilities, buttons);
        layout->roles[buttons[menu.start]] = own_role(ACTION_START);
        layout->roles[buttons[menu.coin]] = own_role(ACTION_COIN);
    }
    snprintf(layout->source, sizeof layout->source, "%s", menu.source);
}

void layout_from_rules(struct layout *layout, const struct capabilities *capabilities,
                       enum node_kind kind)
{
    *layout = (struct layout){
        .takes_seat = kind == NODE_PAD || kind == NODE_UNMAPPED,
        .preferred_seat = -1,
    };
    if (kind == NODE_IGNORED || kind == NODE_UNMAPPED) {
        return;
    }
    for (int code = 0; code < KEY_CNT; code++) {
        layout->roles[code] = is_button(code) ? own_role(ACTION_FIRE) : keyboard_role(code);
    }
    if (kind == NODE_PAD) {
        lay_out_pad(layout, capabilities);
    } else if (kind == NODE_POINTER) {
        layout->roles[BTN_TOUCH] = own_role(ACTION_FIRE);
    }
}

void layout_retract(struct layout *layout, enum action action)
{
    for (int code = 0; code < KEY_CNT; code++) {
        if (is_button(code) && layout->roles[code].given && layout->roles[code].action == action) {
            layout->roles[code].action = ACTION_FIRE;
        }
    }
}
