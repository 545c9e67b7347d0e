// Finds the taught coin switches among the controllers. Each is on one controller at most: the one
// in the socket where it was taught, or else one of that model that has come to a new socket while
// the old one was empty. So an encoder can be moved, but a second one never pays.
#pragma once

#include "controller.h"

// `all` is the list of the controllers that are plugged in, `newcomer` among them.
void door_offer(const struct coin_switches *switches, struct controller *all,
                struct controller *newcomer);

// For `twins` of a door_switch, should this control be taught.
void door_list_twins(const struct controller *all, const struct controller *controller, int control,
                     uint32_t twins[MAX_TWINS]);

// A warning if a switch is not where it was taught; otherwise NULL.
const char *door_problem(const struct coin_switches *switches, struct controller *all);
