// What one control does: an action, and the player whose it is.
#pragma once

#include "base/control.h"

// For whichever player the controller is seated as.
#define OWN_SEAT (-1)

struct role {
    bool given;
    uint8_t action; // An enum action.
    int16_t player;
    bool taught;     // By the operator, so it is no guess.
    uint8_t refusal; // An enum coin_refusal.
    bool is_second;  // It fires, as the second button.
};

static inline struct role own_role(enum action action)
{
    return (struct role){.given = true, .action = action, .player = OWN_SEAT};
}

static inline bool role_is_direction(struct role role)
{
    return role.given && role.action <= ACTION_RIGHT;
}

static inline bool role_gives_credit(struct role role)
{
    return role.given && (role.action == ACTION_COIN || role.action == ACTION_SERVICE_CREDIT);
}
