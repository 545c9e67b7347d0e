// What can be told from the state of one controller.
#include "controller.h"

#include <math.h>

// Worn sticks rest well off centre, and the kernel's `flat` is often 0.
#define DEAD_ZONE 0.18F
// No hand rolls a ball this far in a perfectly straight line.
#define DIAL_COUNTS 4000

void controller_open_axes(struct controller *controller, const struct capabilities *capabilities)
{
    controller->claims_one_axis = !capabilities->relative[REL_X] || !capabilities->relative[REL_Y];

    // Until a device first reports, the kernel gives 0 for every axis, which on an unsigned stick
    // is a corner. One axis at 0 beside a centred one is a real position.
    const struct input_absinfo *axes = capabilities->axes;
    bool is_unreported = axes[ABS_X].minimum == 0 && axes[ABS_X].maximum > 0;
    for (int code = 0; code < ABS_CNT; code++) {
        is_unreported &= axes[code].value == 0;
    }
    for (int code = 0; code < ABS_CNT; code++) {
        controller->axes[code] = axis_opened(&axes[code], is_unreported && axes[code].minimum == 0);
    }
}

struct role controller_role(const struct controller *controller, int control)
{
    for (int place = 0; place < DOOR_SWITCHES; place++) {
        if (controller->door_controls[place] == control) {
            return place == DOOR_SERVICE_CREDIT
                       ? (struct role){true, ACTION_SERVICE_CREDIT, 0, true}
                       : (struct role){true, ACTION_COIN, (int16_t)place, true};
        }
    }
    struct role role = controller->layout.roles[control];
    bool is_pedal = control >= KEY_CNT && controller->axes[(control - KEY_CNT) / 2].resting_end;
    return is_pedal && role_is_direction(role) && !role.taught ? (struct role){0} : role;
}

struct point controller_tilt(const struct controller *controller)
{
    static const struct point ways[] = {[ACTION_UP] = {0, -1},
                                        [ACTION_DOWN] = {0, 1},
                                        [ACTION_LEFT] = {-1, 0},
                                        [ACTION_RIGHT] = {1, 0}};
    struct point tilt = {0};
    bool is_analogue = false;
    for (int code = 0; code < ABS_CNT; code++) {
        const struct axis *axis = &controller->axes[code];
        int control = axis_end(code, axis->position > 0);
        struct role role = controller_role(controller, control);
        bool is_stuck = axis->end != 0 && !controller->switches[control].reported;
        if (role_is_direction(role) && role.player == OWN_SEAT && axis->reach > 1 && !is_stuck) {
            tilt.x += ways[role.action].x * fabsf(axis->position);
            tilt.y += ways[role.action].y * fabsf(axis->position);
            is_analogue |= axis->is_analogue;
        }
    }
    float length = hypotf(tilt.x, tilt.y);
    if (!is_analogue || length <= DEAD_ZONE) {
        return (struct point){0};
    }
    float scale = (fminf(length, 1) - DEAD_ZONE) / (1 - DEAD_ZONE) / length;
    return (struct point){tilt.x * scale, tilt.y * scale};
}

// Many spinners claim to be mice, and are known only by how they move.
bool controller_roll(struct controller *controller, struct point counts)
{
    struct point *rolled = &controller->rolled;
    rolled->x += fabsf(counts.x);
    rolled->y += fabsf(counts.y);
    return controller->claims_one_axis ||
           (fminf(rolled->x, rolled->y) == 0 && fmaxf(rolled->x, rolled->y) >= DIAL_COUNTS);
}

int controller_terminal(const struct controller *controller, int code)
{
    const struct switch_state *keys = controller->switches;
    if (!(keys[KEY_LEFTCTRL].closed || keys[KEY_RIGHTCTRL].closed) ||
        !(keys[KEY_LEFTALT].closed || keys[KEY_RIGHTALT].closed)) {
        return 0;
    }
    if (code >= KEY_F1 && code <= KEY_F10) {
        return 1 + code - KEY_F1;
    }
    return code == KEY_F11 || code == KEY_F12 ? 11 + code - KEY_F11 : 0;
}
