// The desktop's keyboard, mouse and pads. Each is described as if it were an evdev node, so that
// flipcade's own panel gives it a layout and a seat, and the wizard can teach it.
#pragma once

#include "platform/input/seats/panel.h"

#include <SDL.h>

enum { KEYBOARD, MOUSE, FIRST_PAD, DEVICE_COUNT = FIRST_PAD + 8 };

struct device {
    bool is_present;
    struct capabilities capabilities;
    struct controller controller;
    SDL_Joystick *joystick;  // For every pad.
    SDL_GameController *pad; // Only if SDL knows which button is which.
};

void keyboard_describe(struct capabilities *capabilities);
// The evdev code, or 0.
int keyboard_code(SDL_Scancode key);

// Opens SDL's joystick of this index, and fills in the device's capabilities.
bool pad_open(struct device *device, int index);
void pad_close(struct device *device);
// Gives the panel the pad's present state. The panel passes on what has changed.
void pad_read(struct device *device, struct panel *panel, nanos time);
