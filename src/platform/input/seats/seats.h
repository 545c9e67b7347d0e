// Which controller is which player.
#pragma once

#include "base/control.h"

#define PORT_LIST_SIZE 256
#define NO_SEAT (-1)

// As much as tells one controller from its twin.
struct identity {
    char model[CONTROLLER_NAME_SIZE];
    char port[PORT_SIZE];
};

struct seats {
    struct seat {
        char fixed_ports[PORT_LIST_SIZE];
        const struct identity *holder;
        struct identity former; // The holder that was unplugged.
    } of[MAX_PLAYERS];
};

// The seat that the operator gave to this port, or NO_SEAT.
int seats_fixed_for(const struct seats *seats, const char *port);

// For a controller that has just been plugged in: the seat that it left, if still vacant, or
// NO_SEAT. A holder's identity must stay where it is until it leaves.
int seats_take_back(struct seats *seats, const struct identity *identity);

// For a controller's first press. With no seat vacant it shares player 1's.
int seats_take(struct seats *seats, const struct identity *identity, int preferred);

// Returns whether it held one.
bool seats_leave(struct seats *seats, const struct identity *identity);
