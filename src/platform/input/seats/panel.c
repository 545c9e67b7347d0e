// Turns the switches and axes of controllers into the actions of players.
#include "panel.h"

#include "door.h"
#include "gun_parts.h"

#include <assert.h>
#include <string.h>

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
    struct controller *gun = gun_of(panel->controllers, controller);
    struct controller *holder = gun && !controller->seat_is_fixed ? gun : controller;
    if (holder->seat == NO_SEAT) {
        holder->seat = seats_take(&panel->seats[holder->layout.seating], &holder->identity,
                                  holder->layout.preferred_seat);
    }
    controller->seat = holder->seat;
    return controller->seat;
}

static int player_for_press(struct panel *panel, struct controller *controller, struct role role)
{
    // A slot must not depend on who pressed first, so a coin neither takes a seat nor follows one.
    if (role.player == OWN_SEAT && role.action == ACTION_COIN) {
        return controller->seat_is_fixed ? controller->seat
                                         : max_int(controller->layout.preferred_seat, 0);
    }
    if (role.player == OWN_SEAT) {
        return seat_for_press(panel, controller);
    }
    // A two-player encoder on player 3's port carries players 3 and 4.
    bool moves_up = controller->seat_is_fixed && controller->seat == 2 && role.player < 2 &&
                    role.action < PLAYER_ACTION_COUNT &&
                    (role.action != ACTION_COIN || panel->door.state != COINS_TAUGHT);
    return role.player + (moves_up ? 2 : 0);
}

static void send_raw(const struct panel *panel, const struct controller *controller, int control,
                     bool pressed, nanos time)
{
    struct role acting = controller->switches[control].acting;
    struct control_event event = {CONTROL_RAW,
                                  time,
                                  acting.given ? acting.player : controller->seat,
                                  acting.action,
                                  pressed,
                                  .raw = raw_of_control(control),
                                  .is_dead = !acting.given && acting.refusal == NOT_REFUSED,
                                  .refusal = acting.refusal};
    event.cannot_steer = controller->layout.cannot_steer && !gun_of(panel->controllers, controller);
    door_list_twins(panel->controllers, controller, control, event.twins);
    send(panel, controller, event);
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

static enum button_mix button_mix(const struct panel *panel, int player)
{
    int second = panel->second_buttons_held[player];
    return second == 0                                  ? FIRST_BUTTON_ONLY
           : second == panel->held[player][ACTION_FIRE] ? SECOND_BUTTON_ONLY
                                                        : BOTH_BUTTONS;
}

// An action is held while any of its switches is: some pads send each d-pad press twice, as a
// button and on the hat. But each coin switch counts by itself, so that a jam stops no other.
static void act(struct panel *panel, const struct controller *controller,
                const struct switch_state *state, bool pressed, nanos time)
{
    struct role role = state->acting;
    if (!role.given || (role.action == ACTION_COIN && role.refusal != NOT_REFUSED)) {
        return;
    }
    struct control_event event = {CONTROL_ACTION, time,    role.player,
                                  role.action,    pressed, .refusal = role.refusal};
    ptrdiff_t control = state - controller->switches;
    event.is_enter_key = control == KEY_ENTER || control == KEY_KPENTER;
    enum button_mix before = button_mix(panel, role.player);
    int *held = &panel->held[role.player][role.action], change = pressed ? 1 : -1;
    *held += change;
    panel->second_buttons_held[role.player] += role.is_second ? change : 0;
    event.buttons = button_mix(panel, role.player);
    assert(*held >= 0);
    if (role.action == ACTION_COIN) {
        event.coin_switch = coin_switch_number(panel, controller, state, time);
        send(panel, controller, event);
    } else if (*held == pressed) {
        send(panel, controller, event);
    } else if (event.buttons != before) {
        event.kind = CONTROL_BUTTONS;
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

static void press(struct panel *panel, struct controller *controller, int control, struct role role,
                  nanos time)
{
    if (control == BTN_LEFT || control == BTN_TRIGGER) {
        repeat_aim(panel, controller, time);
    }
    role = role_on_gun(role, gun_of(panel->controllers, controller));
    if (role.given) {
        role.player = (int16_t)player_for_press(panel, controller, role);
    }
    if (role.given && role.action < ACTION_COIN) {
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

// Passes on the keys that were held back. One that is still down was no stroke, whatever came
// before.
static void pass_on_waiting(struct panel *panel, struct controller *controller)
{
    struct typing *typing = &controller->typing;
    for (int i = 0; i < typing->waiting_count; i++) {
        struct key_edge edge = typing->waiting[i];
        struct role role = controller_role(controller, edge.code);
        if (!edge.pressed) {
            release(panel, controller, edge.code, edge.time);
        } else if (typing_is_burst(typing) && i + 1 < typing->waiting_count) {
            press(panel, controller, edge.code, (struct role){.refusal = REFUSED_AS_TYPING},
                  edge.time);
        } else {
            press(panel, controller, edge.code, role, edge.time);
        }
    }
    typing->waiting_count = 0;
}

static void end_run(struct panel *panel, struct controller *controller)
{
    pass_on_waiting(panel, controller);
    controller->typing = (struct typing){0};
}

nanos panel_end_typing(struct panel *panel, nanos now)
{
    nanos next = 0;
    for (struct controller *each = panel->controllers; each; each = each->next) {
        nanos due = typing_deadline(&each->typing);
        if (each->typing.waiting_count > 0 && due <= now) {
            end_run(panel, each);
        } else if (each->typing.waiting_count > 0) {
            next = next == 0 ? due : min_nanos(next, due);
        }
    }
    return next;
}

static bool repeats_a_direction(struct controller *controller, int control, struct role role,
                                nanos time)
{
    if (control >= KEY_CNT) {
        controller->steered_at = role_is_direction(role) ? time : controller->steered_at;
        return false;
    }
    // The kernel gives all events of one report the same time.
    return is_button(control) && !role_is_direction(role) && !role.taught &&
           is_echo(&controller->switches[control].echoes, controller->steered_at == time,
                   is_face_button(control));
}

static void set_switch(struct panel *panel, struct controller *controller, int control, bool closed,
                       nanos time)
{
    bool was_closed = controller->switches[control].closed;
    controller->switches[control].closed = closed;
    if (closed == was_closed || (closed && panel->suspended)) {
        return;
    }
    struct key_edge edge = {control, closed, time};
    struct role role = controller_role(controller, control);
    if (closed && repeats_a_direction(controller, control, role, time)) {
        return;
    }
    if (typing_is_ended_by(&controller->typing, edge)) {
        end_run(panel, controller);
    }
    if (typing_add(&controller->typing, edge, role)) {
        if (controller->typing.waiting_count == MAX_WAITING_EDGES) {
            pass_on_waiting(panel, controller);
        }
    } else if (closed) {
        press(panel, controller, control, role, time);
    } else {
        release(panel, controller, control, time);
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
    end_run(panel, controller);
    for (int control = 0; control < CONTROL_COUNT; control++) {
        release(panel, controller, control, time);
    }
    set_stick(panel, controller, (struct point){0}, time);
}

// The link that holds the controller, or the empty one at the end of the list.
static struct controller **link_to(struct panel *panel, const struct controller *controller)
{
    struct controller **link = &panel->controllers;
    while (*link && *link != controller) {
        link = &(*link)->next;
    }
    return link;
}

static void forget_door(struct controller *controller)
{
    for (int place = 0; place < DOOR_SWITCHES; place++) {
        controller->door_controls[place] = NO_CONTROL;
    }
}

void panel_teach_door(struct panel *panel, const struct coin_switches *switches)
{
    if (memcmp(&panel->door, switches, sizeof *switches) == 0) {
        return;
    }
    panel->door = *switches;
    for (struct controller *each = panel->controllers; each; each = each->next) {
        forget_door(each);
    }
    for (struct controller *each = panel->controllers; each; each = each->next) {
        door_offer(switches, panel->controllers, each);
    }
}

void panel_plug(struct panel *panel, struct controller *controller,
                const struct capabilities *capabilities)
{
    controller->is_built_in = capabilities->id.bustype == BUS_HOST;
    controller_open_axes(controller, capabilities);
    find_seat(panel, controller);
    for (int control = 0; control < CONTROL_COUNT; control++) {
        controller->has_control[control] = node_has_control(capabilities, control);
    }
    *link_to(panel, controller) = controller;
    forget_door(controller);
    door_offer(&panel->door, panel->controllers, controller);
}

void panel_reseat(struct panel *panel, struct controller *controller)
{
    leave_seat(panel, controller);
    find_seat(panel, controller);
}

void panel_unplug(struct panel *panel, struct controller *controller, nanos time)
{
    panel_release_all(panel, controller, time);
    *link_to(panel, controller) = controller->next;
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
