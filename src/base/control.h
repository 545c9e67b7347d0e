// What the controls say, in terms that the input devices and the cabinet share.
#pragma once

#include "affine.h"
#include "nanos.h"

#include <stdbool.h>

#define MAX_PLAYERS 4
#define MAX_COIN_SWITCHES 32
#define MAX_BINDINGS 16
#define CONTROLLER_NAME_SIZE 96
#define PORT_SIZE 96

enum action {
    ACTION_UP,
    ACTION_DOWN,
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_FIRE,
    ACTION_START,
    ACTION_COIN,
    // A player's actions end here. The rest belong to the cabinet, and come as player 0.
    ACTION_PAUSE,
    ACTION_SERVICE,
    ACTION_SERVICE_CREDIT,
    ACTION_OVERLAY,
    ACTION_QUIT,
    ACTION_POWER,
    ACTION_VOLUME_UP,
    ACTION_VOLUME_DOWN,
    ACTION_MUTE,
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

static inline bool is_same_control(struct raw_control a, struct raw_control b)
{
    return a.kind == b.kind && a.code == b.code;
}

// What can be taught: the actions up to ACTION_SERVICE_CREDIT, by their own numbers, and then
// these.
enum { TAUGHT_SECOND_COIN = ACTION_SERVICE_CREDIT + 1, TAUGHT_SECOND_BUTTON, TAUGHT_COUNT };

// Every button fires. This says which of them are down, for the modes that tell two apart.
enum button_mix { FIRST_BUTTON_ONLY, SECOND_BUTTON_ONLY, BOTH_BUTTONS };

// One thing that the operator taught the cabinet: the controls of a panel, or a pointer's aim.
struct binding {
    char model[CONTROLLER_NAME_SIZE];

    int player; // -1 for a pad that is seated like any other.
    struct raw_control controls[TAUGHT_COUNT];
    // For a panel made of several devices: the model of each control that is not on `model`.
    char other_models[TAUGHT_COUNT][CONTROLLER_NAME_SIZE];
    bool has_no_coin_key; // The operator said so, and the usual coin keys must do nothing.

    bool is_calibration;       // If so, only `model` and the next two apply.
    char port[PORT_SIZE];      // Tells two guns of one model apart.
    struct affine calibration; // From shares of the device's range to shares of the screen.
};

// The model of the device that has this one of the binding's controls.
const char *binding_model(const struct binding *binding, int taught);

// The switches behind the coin door: one for each slot, by its number from 0, and then this.
enum { DOOR_SERVICE_CREDIT = MAX_PLAYERS, DOOR_SWITCHES };

#define MAX_TWINS (MAX_PLAYERS - 1)

// One switch of one device, as opposed to that control on every device of its model.
struct door_switch {
    struct raw_control control; // RAW_NONE if the door has no such switch.
    char model[CONTROLLER_NAME_SIZE], port[PORT_SIZE];
    // Hashes of the ports at which the cabinet had more devices of that model; 0 for none. Those
    // are not this device, moved to another socket.
    uint32_t twins[MAX_TWINS];
};

// Which switches pay.
struct coin_switches {
    enum coin_teaching {
        COINS_UNTAUGHT,  // The usual coin keys do.
        COINS_INHERITED, // So do pads, as when an earlier release took this cabinet's coins.
        COINS_TAUGHT,    // Only `of` do.
    } state;
    struct door_switch of[DOOR_SWITCHES];
};

int coin_slot_count(const struct coin_switches *switches);

// Which buttons of pads, guns and remotes pay, until the coin switches are taught.
enum pad_coins { PAD_COINS_ALL, PAD_COINS_MAPPED /* by the wizard */, PAD_COINS_NONE };

// Why a control that is usually a coin or a service credit gives neither.
enum coin_refusal { NOT_REFUSED, REFUSED_ON_A_PAD, REFUSED_AS_TYPING, REFUSED_AS_UNTAUGHT };

enum control_kind {
    // `action` and `pressed`. A player's devices are merged, so presses and releases alternate.
    // Opposite directions can both be held. Coins are not merged: the edges of each `coin_switch`
    // alternate, and they still bounce. A coin's `player` is its slot. A service credit that has a
    // `refusal` only moves through the menu.
    // A press of fire has its `buttons`.
    CONTROL_ACTION,
    // Fire is still held, but by other `buttons`.
    CONTROL_BUTTONS,
    // An analogue stick stands at x, y, from -1 to 1, dead zone removed. It makes actions too.
    CONTROL_STICK,
    // A trackball, spinner or mouse moved by x, y counts; see `is_dial`.
    CONTROL_MOTION,
    // A finger, pen or light gun is at x, y. Devices give shares of the screen, from 0 to 1; the
    // loop turns them into canvas units for the cabinet. It comes before the press at that place.
    CONTROL_POINT,
    // `raw`, `pressed` and `is_dead`: any switch or axis end of any controller, mapped or not.
    // It comes before the action that it causes. `player` is -1 while the device has no seat.
    // A press also has its `refusal`, its `twins` and, unless it is dead, its `action`.
    CONTROL_RAW,
    // The player's controller is gone; its actions have been released.
    CONTROL_UNPLUGGED,
    // Ctrl+Alt+Fn on a real keyboard; `terminal` is n.
    CONTROL_TERMINAL,
    // The kernel dropped events of this device, and coins may be among them. `player` is -1.
    CONTROL_OVERFLOW,
};

struct control_event {
    enum control_kind kind;
    nanos time; // The kernel's stamp.
    int player; // From 0.
    enum action action;
    bool pressed;
    float x, y;
    struct raw_control raw;
    enum button_mix buttons;
    // The device's printable ids and name, and its socket. They last until the handler returns.
    const char *model, *port;
    int terminal;
    int coin_switch;   // Below MAX_COIN_SWITCHES, and different for each switch in use.
    bool is_enter_key; // It is a Start button, but in a menu people expect it to choose.
    bool is_dead;      // The raw control causes no action.
    bool cannot_steer; // The raw control is on a pad that has no direction.
    bool is_built_in;  // The device is wired to the computer's board, as its own power button is.
    bool is_dial;      // The motion is of a device that moves along only one axis, which is x or y.
    enum coin_refusal refusal;
    uint32_t twins[MAX_TWINS]; // As in struct door_switch.

    // For calibrating: the point as shares of the device's own range, and the loop's map from
    // shares of the screen to canvas units.
    struct point uncalibrated;
    struct affine to_canvas;
};
