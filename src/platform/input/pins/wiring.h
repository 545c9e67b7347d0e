// Which switch is on which GPIO pin, from the [pins] settings.
#pragma once

#include <flipcade/error.h>

#define MAX_WIRES 96

// Each switch is given the key that a key encoder would send for it.
struct wiring {
    int count;
    struct wire {
        int pin, key;
    } wires[MAX_WIRES];
};

// Takes a list such as "up 17, fire GPIO4".
bool wiring_add(struct wiring *wiring, int player, const char *list, struct error *error);
