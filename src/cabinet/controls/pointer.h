// One seat's trackball, spinner, mouse, finger or light gun. Its events become three things: a
// pointer for games that aim, a direction for games that steer, and steps and taps for menus.
#pragma once

#include "base/control.h"
#include "touch_map.h"

#include <flipcade/rules.h>

struct pointer {
    // Movement that has not been passed on yet, in parts of POINTER_SPAN, for each of its uses.
    struct point for_aiming, for_steering, for_steps, for_spinning;

    struct point place; // Of a finger or a gun, in canvas units.
    bool placed;        // Since the latest tick.
    bool tap_waiting;   // For the menus.
    struct point tap;

    bool touching, swiped; // A finger is down, and has moved far enough to steer.
    struct point swipe_start;
    bool lifted_without_swipe;

    int64_t still_ticks; // Since it last moved.
    bool in_use;         // The seat last steered with this, and not with a stick.
    uint8_t direction;   // Of the latest roll or swipe, as a HELD_ bit. It stays until the next.
};

// `sensitivity` is a percentage.
void pointer_move(struct pointer *pointer, const struct control_event *motion, int sensitivity,
                  struct rect field);
void pointer_place(struct pointer *pointer, struct point place);
// A press of fire that comes straight after a place is a touch.
void pointer_fire(struct pointer *pointer, bool pressed);

void pointer_tick(struct pointer *pointer);

// Adds to the pointer fields of `input` what has happened since the last call.
void pointer_take_aim(struct pointer *pointer, struct rect field, struct player_input *input);
// A HELD_ bit for each long roll; otherwise 0.
unsigned pointer_take_step(struct pointer *pointer);
// Short steps along a list: positive to the right or down.
int pointer_take_spin(struct pointer *pointer);
// False if there was no tap. Otherwise gives what it hit, which may be an item of -1: nothing.
bool pointer_take_tap(struct pointer *pointer, const struct touch_map *map,
                      struct touch_target *hit);
