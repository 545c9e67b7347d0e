// Decides what an input node is, from the events that it says it can send. udev's own guess,
// ID_INPUT_JOYSTICK, takes in lighting chips and leaves out key encoders, so it is not used.
#include "capabilities.h"

#include "key_map.h"

#include <flipcade/text.h>
#include <stdio.h>
#include <string.h>

// A pin of a GPIO header is a device with one key. Some drivers pair them.
#define MOST_KEYS_OF_A_PIN 2

bool is_button(int code)
{
    return (code >= BTN_MISC && code < BTN_DIGI) || is_d_pad_button(code) ||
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

static int count_keys(const struct capabilities *capabilities, bool (*counts)(int code))
{
    int count = 0;
    for (int code = 1; code < KEY_CNT; code++) {
        count += capabilities->keys[code] && counts(code);
    }
    return count;
}

static bool is_spare_key(int code)
{
    return code != KEY_POWER && code != KEY_SLEEP && code != KEY_WAKEUP && code != KEY_SUSPEND;
}

static bool is_pad_button(int code)
{
    return is_button(code) && (code < BTN_MOUSE || code >= BTN_JOYSTICK);
}

static bool is_steering_key(int code)
{
    return role_is_direction(key_map_role(code, 2)) || role_is_direction(key_map_role(code, 4));
}

// Esc is no evidence of a control panel: many devices have it only to leave a menu.
static bool is_playing_key(int code)
{
    struct role role = key_map_role(code, MAX_PLAYERS);
    return code < BTN_MISC && role.given && role.action >= ACTION_FIRE && role.action < ACTION_QUIT;
}

static bool has_position(const struct capabilities *capabilities)
{
    return capabilities->absolute[ABS_X] && capabilities->absolute[ABS_Y];
}

static bool rolls(const struct capabilities *capabilities)
{
    return capabilities->relative[REL_X] && capabilities->relative[REL_Y];
}

bool is_half_pad(const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys;
    return has_position(capabilities) && count_keys(capabilities, is_d_pad_button) == 4 &&
           keys[BTN_SELECT] && !keys[BTN_START] && !keys[BTN_SOUTH] && !keys[BTN_TRIGGER];
}

// It reports a place, as a tablet does, but has a pad's buttons or hat besides.
static bool is_gun(const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys;
    bool aims = keys[BTN_LEFT] || capabilities->properties[INPUT_PROP_DIRECT];
    bool is_touched = keys[BTN_TOOL_FINGER] || keys[BTN_TOOL_PEN] || keys[BTN_TOUCH];
    return has_position(capabilities) && aims && !rolls(capabilities) && !is_touched &&
           (capabilities->absolute[ABS_HAT0X] || count_keys(capabilities, is_pad_button) > 0);
}

static bool is_loose_switches(const struct capabilities *capabilities)
{
    int keys = count_keys(capabilities, is_spare_key);
    bool are_few = keys <= MOST_KEYS_OF_A_PIN || keys == count_keys(capabilities, is_d_pad_button);
    return are_few && count_keys(capabilities, is_pad_button) > 0 &&
           !memchr(capabilities->absolute, true, ABS_CNT) &&
           !memchr(capabilities->relative, true, REL_CNT);
}

// For a node that is neither a pad nor a pointer. Arrow keys count only where there is no stick,
// since lighting chips claim both.
static struct verdict classify_by_keys(const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys, *relative = capabilities->relative;
    bool has_stick = capabilities->absolute[ABS_X];
    if ((keys[KEY_OK] || keys[KEY_SELECT]) && keys[KEY_UP] && !keys[KEY_LEFTCTRL] && !has_stick) {
        return (struct verdict){NODE_REMOTE, "it has arrows and OK, as a remote control does"};
    }
    if (count_keys(capabilities, is_playing_key) > 0 ||
        (count_keys(capabilities, is_steering_key) > 0 && !has_stick)) {
        return (struct verdict){NODE_KEYBOARD, "it has keys of the arcade key map"};
    }
    if (relative[REL_X] || relative[REL_Y] || relative[REL_DIAL] || relative[REL_WHEEL]) {
        return (struct verdict){NODE_SPINNER, "it turns, and has no mouse button"};
    }
    if (count_keys(capabilities, is_spare_key) > 0) {
        return (struct verdict){NODE_UNMAPPED, "it has keys, but no face button or arcade key"};
    }
    if (keys[KEY_POWER]) {
        return (struct verdict){NODE_POWER_BUTTON, "it has only a power key"};
    }
    return (struct verdict){NODE_IGNORED, "it has no buttons to play with"};
}

struct verdict classify(const struct capabilities *capabilities)
{
    const bool *keys = capabilities->keys;
    bool has_hat = capabilities->absolute[ABS_HAT0X];

    if (capabilities->properties[INPUT_PROP_ACCELEROMETER]) {
        return (struct verdict){NODE_IGNORED, "it is a motion sensor"};
    }
    if (is_gun(capabilities)) {
        return (struct verdict){NODE_GUN, "it points at the screen, and has a pad's buttons"};
    }
    if (is_loose_switches(capabilities)) {
        return (struct verdict){NODE_SWITCHES, "it is a part of a panel, as a GPIO pin is"};
    }
    // The codes of a mouse with over sixteen buttons run on into the joystick's.
    if ((keys[BTN_SOUTH] || keys[BTN_TRIGGER]) &&
        (!rolls(capabilities) || has_position(capabilities) || has_hat)) {
        return (struct verdict){NODE_PAD, keys[BTN_TRIGGER] ? "it has a joystick's first button"
                                                            : "it has a gamepad's first button"};
    }
    if (is_half_pad(capabilities)) {
        return (struct verdict){NODE_PAD, "it has a stick, a d-pad and Select"};
    }
    if (keys[BTN_TOOL_FINGER] && !keys[BTN_TOOL_PEN] &&
        !capabilities->properties[INPUT_PROP_DIRECT]) {
        return (struct verdict){NODE_IGNORED, "it is a touchpad"};
    }
    // To udev, and so to libinput, nothing is a mouse that has no button.
    if (rolls(capabilities) && keys[BTN_LEFT]) {
        return (struct verdict){NODE_POINTER, "it rolls, as a trackball, spinner or mouse does"};
    }
    if (has_position(capabilities) && !has_hat && (keys[BTN_TOUCH] || keys[BTN_LEFT])) {
        return (struct verdict){NODE_POINTER, "it points, as a touch screen or tablet does"};
    }
    return classify_by_keys(capabilities);
}
