#include "panel.h"
#include <math.h>

// Worn sticks rest well off centre, and the kernel's `flat` is often 0.
#define DEAD_ZONE 0.18F

static void send(const struct panel *panel, const struct controller *controller,
                 struct control_event event)
{
    event.model = controller->identity.model;
    panel->handler(panel->context, &event);
}

static void find_seat(struct panel *panel, struct controller *controller)
{
    controller->seat = seats_fixed_for(&panel->seats, controller->identity.port);
    controller->seat_is_fixed = controller->seat != NO_SEAT;
    if (!controller->seat_is_fixed) {
        controller->seat = controller->layout.takes_seat
                               ? seats_take_back(&panel->seats, &controller->identity)
                               : 0;
    }
}

static int seat_for_press(struct panel *panel, struct controller *controller)
{
    if (controller->seat == NO_SEAT) {
        controller->seat =
            seats_take(&panel->seats, &controller->identity, controller->layout.preferred_seat);
    }
    return controller->seat;
}

static void send_raw(const struct panel *panel, const struct controller *controller, int control,
                     bool pressed, nanos time)
{
    struct raw_control raw = {RAW_KEY, control};
    if (control >= KEY_CNT) {
        int end = control - KEY_CNT;
        raw = (struct raw_control){end % 2 ? RAW_AXIS_HIGH : RAW_AXIS_LOW, end / 2};
    }
    struct role acting = controller->switches[control].acting;
    int player = acting.given ? acting.player : controller->seat;
    send(panel, controller,
         (struct control_event){CONTROL_RAW, time, player, .pressed = pressed, .raw = raw});
}

// Some pads send each d-pad press twice, as a button and on the hat; counting makes it one.
static void act(struct panel *panel, const struct controller *controller, struct role role,
                bool pressed, nanos time)
{
    if (!role.given) {
        return;
    }
    int *held = &panel->held[role.player][role.action];
    *held += pressed ? 1 : -1;
    if (*held == pressed) {
        send(panel, controller,
             (struct control_event){CONTROL_ACTION, time, role.player, role.action, pressed});
    }
}

static void press(struct panel *panel, struct controller *controller, int control, nanos time)
{
    struct role role = controller->layout.roles[control];
    if (role.given && role.player == OWN_SEAT) {
        role.player = (int16_t)seat_for_press(panel, controller);
    }
    if (role.given && role.action < PLAYER_ACTION_COUNT) {
        panel->in_use[role.player] = controller;
    }
    controller->switches[control].reported = true;
    controller->switches[control].acting = role;
    send_raw(panel, controller, control, true, time);
    act(panel, controller, role, true, time);
}

static void release(struct panel *panel, struct controller *controller, int control, nanos time)
{
    struct switch_state *state = &controller->switches[control];
    if (state->reported) {
        state->reported = false;
        send_raw(panel, controller, control, false, time);
        act(panel, controller, state->acting, false, time);
    }
}

static void set_switch(struct panel *panel, struct controller *controller, int control, bool closed,
                       nanos time)
{
    bool was_closed = controller->switches[control].closed;
    controller->switches[control].closed = closed;
    if (!closed) {
        release(panel, controller, control, time);
    } else if (!was_closed && !panel->suspended) {
        press(panel, controller, control, time);
    }
}

// From 1, or 0 if the key is not part of Ctrl+Alt+Fn.
static int terminal_for(const struct controller *controller, int code)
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

void panel_key(struct panel *panel, struct controller *controller, int code, bool pressed,
               nanos time)
{
    int terminal = pressed && !panel->suspended ? terminal_for(controller, code) : 0;
    if (terminal > 0) {
        send(panel, controller,
             (struct control_event){CONTROL_TERMINAL, time, .terminal = terminal});
    } else {
        set_switch(panel, controller, code, pressed, time);
    }
}

void panel_axis(struct panel *panel, struct controller *controller, int code, int value, nanos time)
{
    struct axis *axis = &controller->axes[code];
    int end_before = axis->end;
    axis_move(axis, value, time);
    controller->stick_moved = true;
    if (axis->end == end_before) {
        return;
    }
    if (end_before != 0) {
        set_switch(panel, controller, axis_end(code, end_before > 0), false, time);
    }
    // A trigger that is let go falls back to one end, and that is no press.
    int control = axis_end(code, axis->end > 0);
    if (axis->end != 0 &&
        (axis->end != axis->resting_end || controller->layout.roles[control].given)) {
        set_switch(panel, controller, control, true, time);
    }
}

// Follows the axes' roles, so a stick that was taught inverted or turned aims as it steers.
static struct point stick_tilt(const struct controller *controller)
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
        struct role role = controller->layout.roles[control];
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

static void set_stick(struct panel *panel, struct controller *controller, struct point tilt,
                      nanos time)
{
    if (controller->seat != NO_SEAT &&
        (tilt.x != controller->stick.x || tilt.y != controller->stick.y)) {
        controller->stick = tilt;
        send(panel, controller,
             (struct control_event){CONTROL_STICK, time, controller->seat, .x = tilt.x,
                                    .y = tilt.y});
    }
}

void panel_end_report(struct panel *panel, struct controller *controller, nanos time)
{
    if (controller->stick_moved && !panel->suspended) {
        set_stick(panel, controller, stick_tilt(controller), time);
    }
    controller->stick_moved = false;
}

void panel_aim(struct panel *panel, struct controller *controller, enum control_kind kind,
               struct point where, nanos time)
{
    if (!panel->suspended) {
        int player = seat_for_press(panel, controller);
        send(panel, controller,
             (struct control_event){kind, time, player, .x = where.x, .y = where.y});
    }
}

void panel_release_all(struct panel *panel, struct controller *controller, nanos time)
{
    for (int control = 0; control < CONTROL_COUNT; control++) {
        release(panel, controller, control, time);
    }
    set_stick(panel, controller, (struct point){0}, time);
}

void panel_plug(struct panel *panel, struct controller *controller,
                const struct capabilities *capabilities)
{
    for (int code = 0; code < ABS_CNT; code++) {
        controller->axes[code] = axis_opened(&capabilities->axes[code]);
    }
    find_seat(panel, controller);
}

void panel_reseat(struct panel *panel, struct controller *controller)
{
    seats_leave(&panel->seats, &controller->identity);
    find_seat(panel, controller);
}

void panel_unplug(struct panel *panel, struct controller *controller, nanos time)
{
    panel_release_all(panel, controller, time);
    bool held_seat = seats_leave(&panel->seats, &controller->identity) ||
                     (controller->seat_is_fixed && controller->layout.takes_seat);
    for (int player = 0; player < MAX_PLAYERS; player++) {
        bool was_in_use = panel->in_use[player] == controller;
        if (was_in_use) {
            panel->in_use[player] = NULL;
        }
        if (was_in_use || (held_seat && player == controller->seat)) {
            send(panel, controller, (struct control_event){CONTROL_UNPLUGGED, time, player});
        }
    }
}
