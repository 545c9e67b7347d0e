// Pads through SDL. One that SDL knows has named buttons, as under a kernel driver that knows it.
// Any other has numbered buttons, as under the generic HID driver.
#include "devices.h"

#include <flipcade/maths.h>

#define MAX_NUMBERED_BUTTONS (BTN_GAMEPAD - BTN_TRIGGER)

// In the order of SDL_GameControllerButton.
static const int named_buttons[] = {
    BTN_SOUTH, BTN_EAST,    BTN_WEST,      BTN_NORTH,     BTN_SELECT,
    BTN_MODE,  BTN_START,   BTN_THUMBL,    BTN_THUMBR,    BTN_TL,
    BTN_TR,    BTN_DPAD_UP, BTN_DPAD_DOWN, BTN_DPAD_LEFT, BTN_DPAD_RIGHT,
};

static int button_count(const struct device *device)
{
    return device->pad ? COUNT_OF(named_buttons)
                       : min_int(SDL_JoystickNumButtons(device->joystick), MAX_NUMBERED_BUTTONS);
}

static int button_code(const struct device *device, int button)
{
    return device->pad ? named_buttons[button] : BTN_TRIGGER + button;
}

static void describe_axes(struct capabilities *capabilities, int first, int limit)
{
    for (int code = first; code <= first + 1; code++) {
        capabilities->absolute[code] = true;
        capabilities->axes[code] = (struct input_absinfo){.minimum = -limit, .maximum = limit};
    }
}

bool pad_open(struct device *device, int index)
{
    device->joystick = SDL_JoystickOpen(index);
    if (!device->joystick) {
        return false;
    }
    device->pad = SDL_IsGameController(index) ? SDL_GameControllerOpen(index) : NULL;

    struct capabilities *capabilities = &device->capabilities;
    *capabilities =
        (struct capabilities){.id = {.vendor = SDL_JoystickGetVendor(device->joystick),
                                     .product = SDL_JoystickGetProduct(device->joystick)}};
    const char *name = SDL_JoystickName(device->joystick);
    snprintf(capabilities->name, sizeof capabilities->name, "%s", name ? name : "Pad");
    for (int button = 0; button < button_count(device); button++) {
        capabilities->keys[button_code(device, button)] = true;
    }
    describe_axes(capabilities, ABS_X, SDL_JOYSTICK_AXIS_MAX);
    if (!device->pad && SDL_JoystickNumHats(device->joystick) > 0) {
        describe_axes(capabilities, ABS_HAT0X, 1);
    }
    return true;
}

void pad_close(struct device *device)
{
    if (device->pad) {
        SDL_GameControllerClose(device->pad);
    }
    SDL_JoystickClose(device->joystick);
    device->joystick = NULL;
    device->pad = NULL;
}

void pad_read(struct device *device, struct panel *panel, nanos time)
{
    struct controller *controller = &device->controller;
    for (int button = 0; button < button_count(device); button++) {
        bool pressed = device->pad ? SDL_GameControllerGetButton(device->pad, button)
                                   : SDL_JoystickGetButton(device->joystick, button);
        panel_key(panel, controller, button_code(device, button), pressed, time);
    }
    // The left stick is the first two axes, by SDL's numbers as by evdev's.
    for (int axis = ABS_X; axis <= ABS_Y; axis++) {
        int value = device->pad ? SDL_GameControllerGetAxis(device->pad, axis)
                                : SDL_JoystickGetAxis(device->joystick, axis);
        panel_axis(panel, controller, axis, max_int(value, -SDL_JOYSTICK_AXIS_MAX), time);
    }
    if (device->capabilities.absolute[ABS_HAT0X]) {
        int hat = SDL_JoystickGetHat(device->joystick, 0);
        panel_axis(panel, controller, ABS_HAT0X, !!(hat & SDL_HAT_RIGHT) - !!(hat & SDL_HAT_LEFT),
                   time);
        panel_axis(panel, controller, ABS_HAT0Y, !!(hat & SDL_HAT_DOWN) - !!(hat & SDL_HAT_UP),
                   time);
    }
    panel_end_report(panel, controller, time);
}
