// udev's ID_INPUT_JOYSTICK takes in lighting chips and leaves out key encoders, so we judge afresh.
#include "capabilities.h"
#include "layout.h"
#include <flipcade/base/text.h>

bool is_button(int code)
{
    return (code >= BTN_MISC && code < BTN_DIGI) ||
           (code >= BTN_DPAD_UP && code <= BTN_DPAD_RIGHT) ||
           (code >= BTN_TRIGGER_HAPPY1 && code <= BTN_TRIGGER_HAPPY40);
}

int list_buttons(const struct capabilities *capabilities, int codes[KEY_CNT])
{
    int count = 0;
    for (int i = 0; i < KEY_MAX; i++) {
        int code = (BTN_JOYSTICK + i) % KEY_MAX;
        if (capabilities->keys[code]) {
            codes[count++] = code;
        }
    }
    return count;
}

void model_of(const struct capabilities *capabilities, char model[CONTROLLER_NAME_SIZE])
{
    snprintf(model, CONTROLLER_NAME_SIZE, "%04x:%04x %s", capabilities->id.vendor,
             capabilities->id.product, capabilities->name);
    text_copy_printable(model, CONTROLLER_NAME_SIZE, model);
    model[span_trimmed(span_of(model)).length] = '\0';
}

// Directions are no evidence: remote controls and lighting chips have arrow keys too.
static bool has_playing_keys(const struct capabilities *capabilities)
{
    for (int code = 0; code < BTN_MISC; code++) {
        struct role role = keyboard_role(code);
        if (capabilities->keys[code] && role.given && role.action >= ACTION_FIRE &&
            role.action != ACTION_QUIT) {
            return true;
        }
    }
    return false;
}

static bool has_spare_keys(const struct capabilities *capabilities)
{
    for (int code = 1; code < KEY_CNT; code++) {
        bool is_for_power =
            code == KEY_POWER || code == KEY_SLEEP || code == KEY_WAKEUP || code == KEY_SUSPEND;
        if (capabilities->keys[code] && !is_for_power) {
            return true;
        }
    }
    return false;
}

struct verdict classify(const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys, *relative = capabilities->relative;
    const bool *absolute = capabilities->absolute;
    bool rolls = relative[REL_X] && relative[REL_Y];
    bool has_position = absolute[ABS_X] && absolute[ABS_Y];
    bool has_hat = absolute[ABS_HAT0X];

    if (capabilities->properties[INPUT_PROP_ACCELEROMETER]) {
        return (struct verdict){NODE_IGNORED, "it is a motion sensor"};
    }
    // The codes of a mouse with over sixteen buttons run on into the joystick's.
    if ((keys[BTN_SOUTH] || keys[BTN_TRIGGER]) && (!rolls || has_position || has_hat)) {
        return (struct verdict){NODE_PAD, keys[BTN_TRIGGER] ? "it has a joystick's first button"
                                                            : "it has a gamepad's first button"};
    }
    if (keys[BTN_TOOL_FINGER] && !keys[BTN_TOOL_PEN] &&
        !capabilities->properties[INPUT_PROP_DIRECT]) {
        return (struct verdict){NODE_IGNORED, "it is a touchpad"};
    }
    // To udev, and so to libinput, nothing is a mouse that has no button.
    if (rolls && keys[BTN_LEFT]) {
        return (struct verdict){NODE_POINTER, "it rolls, as a trackball, spinner or mouse does"};
    }
    if (has_position && !has_hat && (keys[BTN_TOUCH] || keys[BTN_LEFT])) {
        return (struct verdict){NODE_POINTER, "it points, as a touch screen or tablet does"};
    }
    if (has_playing_keys(capabilities)) {
        return (struct verdict){NODE_KEYBOARD, "it has keys of the arcade key map"};
    }
    if (relative[REL_X] || relative[REL_Y] || relative[REL_DIAL] || relative[REL_WHEEL]) {
        return (struct verdict){NODE_SPINNER, "it turns, and has no mouse button"};
    }
    if (has_spare_keys(capabilities)) {
        return (struct verdict){NODE_UNMAPPED, "it has keys, but no face button or arcade key"};
    }
    return (struct verdict){NODE_IGNORED, "it has no buttons to play with"};
}
