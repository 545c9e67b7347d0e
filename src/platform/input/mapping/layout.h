// What each control of a node does.
#pragma once

#include "base/file.h"
#include "capabilities.h"
#include "platform/input/input.h"
#include "role.h"

// Every key, then both ends of every axis.
#define CONTROL_COUNT (KEY_CNT + 2 * ABS_CNT)
#define NO_CONTROL (-1)

// SDL mappings come from two environment variables and from the settings folder.
#define MAPPING_SOURCES 3

// Pads and pointers are seated apart, so that a player can have one of each.
enum seating { SEATING_PADS, SEATING_POINTERS, SEATING_SHARED };

struct layout {
    struct role roles[CONTROL_COUNT];
    enum seating seating; // What is shared belongs to player 1, and takes no seat.
    int preferred_seat;   // -1 for none.
    bool aims;            // It is a light gun, or cannot be told from one.
    bool pads_pay;        // A coin button in a player's hands gives a coin.
    bool cannot_steer;    // It is a pad, and no control of it is known to be a direction.
    bool is_calibrated;
    struct affine calibration;
    char source[128]; // The last step that applied, in words.
    char remark[224]; // Why an SDL mapping was passed over; or empty.
};

// All that a layout depends on, besides the node.
struct layout_rules {
    int keyboard_players;
    bool pointers_take_seats;
    enum pad_coins pad_coins;
    struct coin_switches coin_switches;
    struct bytes mappings[MAPPING_SOURCES]; // The first that fits is taken.
    struct binding bindings[MAX_BINDINGS];
    int binding_count;
};

static inline int axis_end(int axis, bool high)
{
    return KEY_CNT + 2 * axis + high;
}

// NO_CONTROL if no device could have it.
int control_of_raw(struct raw_control raw);
struct raw_control raw_of_control(int control);
bool node_has_control(const struct capabilities *capabilities, int control);

// Copies all but the mappings.
void layout_rules_take(struct layout_rules *rules, const struct input_options *options);

// Makes fire buttons of those that were guessed to be `action`, now that we know better.
void layout_retract(struct layout *layout, enum action action);
