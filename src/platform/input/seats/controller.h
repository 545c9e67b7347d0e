// One controller: its layout, its seat, and the state of its switches and axes.
#pragma once

#include "axis.h"
#include "echo.h"
#include "platform/input/mapping/layout_build.h"
#include "seats.h"
#include "typing.h"

struct controller {
    struct controller *next; // In the panel's list.
    struct identity identity;
    struct layout layout;
    int seat;
    bool seat_is_fixed;
    bool has_been_pressed;
    bool is_built_in; // Wired to the computer's own board.
    bool has_control[CONTROL_COUNT];
    int door_controls[DOOR_SWITCHES]; // The taught switches that are here; NO_CONTROL for others.
    struct typing typing;

    struct switch_state {
        bool closed;
        bool reported;      // Not so if it was closed before we were listening.
        struct role acting; // What the press did, which the release must undo.
        struct echo_record echoes;
    } switches[CONTROL_COUNT];
    struct axis axes[ABS_CNT];
    nanos steered_at; // When an axis last reached a direction.
    bool stick_moved;
    struct point stick;       // As last reported.
    struct control_event aim; // Its latest CONTROL_POINT; zeroed before the first.
    bool claims_one_axis;
    struct point rolled; // The counts so far along each axis, in either direction.
};

void controller_open_axes(struct controller *controller, const struct capabilities *capabilities);

// As in the layout, except for the switches of the coin door, and that a pedal or trigger never
// steers unless it was taught to.
struct role controller_role(const struct controller *controller, int control);

// The analogue stick's position. It follows the axes' roles, so a stick that was taught inverted
// or turned aims as it steers.
struct point controller_tilt(const struct controller *controller);

// Adds to `rolled`, and returns whether the controller is a spinner and not a ball.
bool controller_roll(struct controller *controller, struct point counts);

// The n of Ctrl+Alt+Fn, if pressing this key completes that; otherwise 0.
int controller_terminal(const struct controller *controller, int code);
