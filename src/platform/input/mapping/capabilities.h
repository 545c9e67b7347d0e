// What an input node says that it can send, and what we take it for on that evidence alone.
#pragma once

#include "base/control.h"
#include "base/nanos.h"

#include <linux/input.h>

#define NODE_NAME_SIZE 256

struct capabilities {
    char name[NODE_NAME_SIZE];
    struct input_id id;
    bool properties[INPUT_PROP_CNT], keys[KEY_CNT], relative[REL_CNT], absolute[ABS_CNT];
    bool leds[LED_CNT];
    bool rumbles;
    nanos poll_interval; // How often the computer asks it for news; 0 unless it is on USB.
    struct input_absinfo axes[ABS_CNT]; // Known only once the node is open.
};

enum node_kind {
    NODE_IGNORED,
    NODE_PAD,
    NODE_KEYBOARD,
    NODE_SWITCHES, // A button or two of a panel that is made of several devices.
    NODE_REMOTE,
    NODE_GUN,
    NODE_POINTER, // The one kind that libinput reads.
    NODE_SPINNER,
    NODE_UNMAPPED,     // Does nothing until it is taught, except for its power and volume keys.
    NODE_POWER_BUTTON, // Has no key to play with.
};

struct verdict {
    enum node_kind kind;
    const char *reason;
};

struct verdict classify(const struct capabilities *capabilities);

// Whether the code is a button of a pad or mouse, as opposed to a key.
bool is_button(int code);

static inline bool is_d_pad_button(int code)
{
    return code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT;
}

// One of the first that a mouse, a joystick or a gamepad has.
static inline bool is_face_button(int code)
{
    return code >= BTN_MOUSE && code < BTN_DIGI && code % 16 < 6;
}

// The left half of a pad that comes apart: a stick, a d-pad and Select, but no face button.
bool is_half_pad(const struct capabilities *capabilities);

// Lists the codes in the order in which SDL numbers them, which for a generic HID pad is the order
// of its report. Returns their count.
int list_buttons(const struct capabilities *capabilities, int codes[KEY_CNT]);

// "045e:028e Name": the same for every controller of one model.
void model_of(const struct capabilities *capabilities, char model[CONTROLLER_NAME_SIZE]);
