// What the controls say, in terms that the input devices and the cabinet share.
#pragma once

#include <flipcade/base/nanos.h>
#include <stdbool.h>

#define MAX_PLAYERS 4
#define CONTROLLER_NAME_SIZE 96
#define MAX_BINDINGS 16

enum action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_START,
    ACTION_COIN,
    // A player's actions end here. These are keys of a keyboard, and come as player 0.
    ACTION_PAUSE,
    ACTION_SERVICE,
    ACTION_SERVICE_CREDIT,
    ACTION_OVERLAY,
    ACTION_QUIT,
    ACTION_COUNT
};

#define PLAYER_ACTION_COUNT ACTION_PAUSE

// "up", "fire", "service-credit" and so on.
const char *action_name(enum action action);

// One physical switch, or one end of an axis, by its evdev code.
struct raw_control {
    enum raw_kind { RAW_NONE, RAW_KEY, RAW_AXIS_LOW, RAW_AXIS_HIGH } kind;
    int code;
};

// What the operator taught the cabinet about one model of controller, for one seat or for any.
struct binding {
    char model[CONTROLLER_NAME_SIZE];
    int player; // -1 for a pad that is seated like any other.
    struct raw_control controls[PLAYER_ACTION_COUNT];
};

enum control_kind {
    // `action` and `pressed`. A player's devices are merged: presses and releases alternate.
    // Opposite directions can both be held, and coin switches still bounce.
    CONTROL_ACTION,
    // An analogue stick stands at x, y, from -1 to 1, dead zone removed. It makes actions too.
    CONTROL_STICK,
    // A trackball, spinner or mouse moved by x, y counts.
    CONTROL_MOTION,
    // A finger or tablet is at x, y. Devices give shares of the screen, from 0 to 1; the loop
    // turns them into canvas units for the cabinet.
    CONTROL_POINT,
    // `raw`, `pressed` and `model`: any switch or axis end of any controller, mapped or not.
    // It comes before the action that it causes. `player` is -1 while the device has no seat.
    CONTROL_RAW,
    // The player's controller is gone; its actions have been released.
    CONTROL_UNPLUGGED,
    // Ctrl+Alt+Fn on a real keyboard; `terminal` is n.
    CONTROL_TERMINAL,
};

struct control_event {
    enum control_kind kind;
    nanos time; // The kernel's stamp.
    int player; // From 0.
    enum action action;
    bool pressed;
    float x, y;
    struct raw_control raw;
    const char *model; // Printable ids and name. Lasts until the handler returns.
    int terminal;
};
