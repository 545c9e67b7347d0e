#include <flipcade/base/control.h>

const char *action_name(enum action action)
{
    static const char *const names[ACTION_COUNT] = {
        [ACTION_UP] = "up",           [ACTION_DOWN] = "down",
        [ACTION_LEFT] = "left",       [ACTION_RIGHT] = "right",
        [ACTION_FIRE] = "fire",       [ACTION_START] = "start",
        [ACTION_COIN] = "coin",       [ACTION_PAUSE] = "pause",
        [ACTION_SERVICE] = "service", [ACTION_SERVICE_CREDIT] = "service-credit",
        [ACTION_OVERLAY] = "overlay", [ACTION_QUIT] = "quit",
    };
    return names[action];
}
