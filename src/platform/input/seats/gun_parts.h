// A light gun is several nodes in one socket: one aims, and the others pass for a keyboard, a mouse
// or a pad. They are one controller, with the seat of the node that aims.
#pragma once

#include "controller.h"

// The node that aims for `part`; NULL if `part` aims itself, or belongs to no gun.
struct controller *gun_of(struct controller *all, const struct controller *part);

// What a control of a gun's part does: all of a player's keys are the holder's, and a coin key is
// in the holder's hands.
struct role role_on_gun(struct role role, const struct controller *gun);
