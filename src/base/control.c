// The names of actions, and what can be told from taught controls.
#include "control.h"

const char *action_name(enum action action)
{
    static const char *const names[ACTION_COUNT] = {
        [ACTION_UP] = "up",
        [ACTION_DOWN] = "down",
        [ACTION_LEFT] = "left",
        [ACTION_RIGHT] = "right",
        [ACTION_FIRE] = "fire",
        [ACTION_START] = "start",
        [ACTION_COIN] = "coin",
        [ACTION_PAUSE] = "pause",
        [ACTION_SERVICE] = "service",
        [ACTION_SERVICE_CREDIT] = "service-credit",
        [ACTION_OVERLAY] = "overlay",
        [ACTION_QUIT] = "quit",
        [ACTION_POWER] = "power",
        [ACTION_VOLUME_UP] = "volume-up",
        [ACTION_VOLUME_DOWN] = "volume-down",
        [ACTION_MUTE] = "mute",
    };
    return names[action];
}

const char *binding_model(const struct binding *binding, int taught)
{
    return binding->other_models[taught][0] ? binding->other_models[taught] : binding->model;
}

int coin_slot_count(const struct coin_switches *switches)
{
    int count = 0;
    for (int slot = 0; slot < DOOR_SERVICE_CREDIT; slot++) {
        count += switches->of[slot].control.kind != RAW_NONE;
    }
    return count;
}
