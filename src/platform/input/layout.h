// What each control of a node does. A layout is built in three coats: rules about capabilities,
// then an SDL mapping, then what the operator taught the wizard.
#pragma once

#include "capabilities.h"

// Every key, then both ends of every axis.
#define CONTROL_COUNT (KEY_CNT + 2 * ABS_CNT)
// For whichever player the controller is seated as.
#define OWN_SEAT (-1)

struct role {
    bool given;
    uint8_t action; // An enum action.
    int16_t player;
};

struct layout {
    struct role roles[CONTROL_COUNT];
    bool takes_seat;    // Keyboards and pointers share player 1's instead.
    int preferred_seat; // -1 for none.
    char source[128];   // Of the topmost coat, in words.
};

static inline int axis_end(int axis, bool high)
{
    return KEY_CNT + 2 * axis + high;
}

static inline struct role own_role(enum action action)
{
    return (struct role){.given = true, .action = action, .player = OWN_SEAT};
}

static inline bool role_is_direction(struct role role)
{
    return role.given && role.action <= ACTION_RIGHT;
}

// MAME's default keys, which key encoders send as they come.
struct role keyboard_role(int code);

void layout_from_rules(struct layout *layout, const struct capabilities *capabilities,
                       enum node_kind kind);

// Makes fire buttons of those that were guessed to be `action`, now that we know better.
void layout_retract(struct layout *layout, enum action action);

void layout_apply_bindings(struct layout *layout, const struct capabilities *capabilities,
                           enum node_kind kind, const struct binding *bindings, int count);
