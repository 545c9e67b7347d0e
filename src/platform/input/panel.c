// Turns the switches and axes of controllers into the actions of players.
#include "panel.h"
#include <assert.h>

static void send(const struct panel *panel, const struct controller *controller,
                 struct control_event event)
{
    event.model = controller->identity.model;
    event.port = controller->identity.port;
    event.is_built_in = controller->is_built_in;
    panel->handler(panel->context, &event);
}

static void find_seat(struct panel *panel, struct controller *controller)
{
    enum seating seating = controller->layout.seating;
    controller->seat = seats_fixed_for(&panel->seats[SEATING_PADS], controller->identity.port);
    controller->seat_is_fixed = controller->seat != NO_SEAT;
    if (!controller->seat_is_fixed) {
        controller->seat = seating == SEATING_SHARED
                               ? 0
                               : seats_take_back(&panel->seats[seating], &controller->identity);
    }
}

// Returns whether it held one.
static bool leave_seat(struct panel *panel, const struct controller *controller)
{
    return seats_leave(&panel->seats[SEATING_PADS], &controller->identity) ||
           seats_leave(&panel->seats[SEATING_POINTERS], &controller->identity);
}

static int seat_for_press(struct panel *panel, struct controller *controller)
{
    if (controller->seat == NO_SEAT) {
        controller->seat = seats_take(&panel->seats[controller->layout.seating],
                                      &controller->identity, controller->layout.preferred_seat);
    }
    return controller->seat;
}

static int player_for_press(struct panel *panel, struct controller *controller, struct role role)
{
    if (role.player == OWN_SEAT) {
        return seat_for_press(panel, controller);
    }
    // A two-player encoder on player 3's port carries players 3 and 4.
    bool moves_up = controller->seat_is_fixed && controller->seat == 2 && role.player < 2 &&
                    role.action < PLAYER_ACTION_COUNT;
    return role.player + (moves_up ? 2 : 0);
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
         (struct control_event){CONTROL_RAW, time, player, .pressed = pressed, .raw = raw,
                                .is_dead = !acting.given});
}

// The switch's number in events. A new switch gets a free one, or else that of the open switch
// that has been idle for longest.
static int coin_switch_number(struct panel *panel, const struct controller *controller,
                              const struct switch_state *state, nanos time)
{
    int number = 0;
    nanos oldest = INT64_MAX;
    for (int i = 0; i < MAX_COIN_SWITCHES; i++) {
        const struct coin_source *source = &panel->coin_sources[i];
        if (source->state == state) {
            number = i;
            break;
        }
        if ((!source->state || !source->state->reported) && source->used_at < oldest) {
            number = i;
            oldest = source->used_at;
        }
    }
    panel->coin_sources[number] = (struct coin_source){controller, state, time};
    return number;
}

// An action is held while any of its switches is: some pads send each d-pad press twice, as a
// button and on the hat. But each coin switch counts by itself, so that a jam stops no other.
static void act(struct panel *panel, const struct controller *controller,
                const struct switch_state *state, bool pressed, nanos time)
{
    struct role role = state->acting;
    if (!role.given) {
        return;
    }
    struct control_event event = {CONTROL_ACTION, time, role.player, role.action, pressed};
    int *held = &panel->held[role.player][role.action];
    *held += pressed ? 1 : -1;
    assert(*held >= 0);
    if (role.action == ACTION_COIN) {
        event.coin_switch = coin_switch_number(panel, controller, state, time);
        send(panel, controller, event);
    } else if (*held == pressed) {
        send(panel, controller, event);
    }
}

// A gun that is held still reports no place with its trigger, but a shot must come with one.
static void repeat_aim(struct panel *panel, struct controller *controller, nanos time)
{
    struct control_event aim = controller->aim;
    if (aim.kind == CONTROL_POINT && aim.time != time) {
        panel_point(panel, controller, (struct point){aim.x, aim.y}, aim.uncalibrated, time);
    }
}

static void press(struct panel *panel, struct controller *controller, int control, nanos time)
{
    if (control == BTN_LEFT || control == BTN_TRIGGER) {
        repeat_aim(panel, controller, time);
    }
    struct role role = controller_role(controller, control);
    if (role.given) {
        role.player = (int16_t)player_for_press(panel, controller, role);
    }
    if (role.given && role.action < PLAYER_ACTION_COUNT) {
        panel->in_use[role.player] = controller;
        controller->has_been_pressed = true;
    }
    struct switch_state *state = &controller->switches[control];
    state->reported = true;
    state->acting = role;
    send_raw(panel, controller, control, true, time);
    act(panel, controller, state, true, time);
}

static void release(struct panel *panel, struct controller *controller, int control, nanos time)
{
    struct switch_state *state = &controller->switches[control];
    if (state->reported) {
        state->reported = false;
        send_raw(panel, controller, control, false, time);
        act(panel, controller, state, false, time);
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

void panel_key(struct panel *panel, struct controller *controller, int code, bool pressed,
               nanos time)
{
    int terminal = pressed && !panel->suspended ? controller_terminal(controller, code) : 0;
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
    // A pedal that is let go falls back to one end, and that is no press. The wizard never takes
    // such an end, so one that was taught belongs to a stick.
    int control = axis_end(code, axis->end > 0);
    if (axis->end != 0 &&
        (axis->end != axis->resting_end || controller->layout.roles[control].taught)) {
        set_switch(panel, controller, control, true, time);
    }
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
        set_stick(panel, controller, controller_tilt(controller), time);
    }
    controller->stick_moved = false;
}

void panel_roll(struct panel *panel, struct controller *controller, struct point counts, nanos time)
{
    if (!panel->suspended) {
        send(panel, controller,
             (struct control_event){CONTROL_MOTION, time, seat_for_press(panel, controller),
                                    .x = counts.x, .y = counts.y,
                                    .is_dial = controller_roll(controller, counts)});
    }
}

void panel_point(struct panel *panel, struct controller *controller, struct point share,
                 struct point uncalibrated, nanos time)
{
    if (!panel->suspended) {
        controller->aim = (struct control_event){CONTROL_POINT,
                                                 time,
                                                 seat_for_press(panel, controller),
                                                 .x = clamp_float(share.x, 0, 1),
                                                 .y = clamp_float(share.y, 0, 1),
                                                 .uncalibrated = uncalibrated};
        send(panel, controller, controller->aim);
    }
}

void panel_overflow(struct panel *panel, struct controller *controller, nanos time)
{
    if (!panel->suspended) {
        send(panel, controller, (struct control_event){CONTROL_OVERFLOW, time, NO_SEAT});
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
    controller->is_built_in = capabilities->id.bustype == BUS_HOST;
    controller_open_axes(controller, capabilities);
    find_seat(panel, controller);
}

void panel_reseat(struct panel *panel, struct controller *controller)
{
    leave_seat(panel, controller);
    find_seat(panel, controller);
}

void panel_unplug(struct panel *panel, struct controller *controller, nanos time)
{
    panel_release_all(panel, controller, time);
    for (int i = 0; i < MAX_COIN_SWITCHES; i++) {
        if (panel->coin_sources[i].controller == controller) {
            panel->coin_sources[i] = (struct coin_source){0};
        }
    }
    bool held_seat = leave_seat(panel, controller) ||
                     (controller->seat_is_fixed && controller->layout.seating == SEATING_PADS);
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
