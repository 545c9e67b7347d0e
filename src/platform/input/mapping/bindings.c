// Lays what the operator taught over a layout: the wizard's bindings, and calibrations.
#include "bindings.h"

#include <stdio.h>
#include <string.h>

// The part of a binding that is on one node.
struct share {
    const struct binding *binding;
    int controls[TAUGHT_COUNT]; // Places in the layout, or NO_CONTROL.
};

// False if the node has no part in the binding. The nodes of one device can share its name and
// ids, so each takes the controls that it has.
static bool find_share(struct share *share, const struct binding *binding,
                       const struct capabilities *capabilities)
{
    char model[CONTROLLER_NAME_SIZE];
    model_of(capabilities, model);
    bool has_any = false;
    share->binding = binding;
    for (int taught = 0; taught < TAUGHT_COUNT; taught++) {
        int control = control_of_raw(binding->controls[taught]);
        bool is_here = strcmp(binding_model(binding, taught), model) == 0 &&
                       node_has_control(capabilities, control);
        share->controls[taught] = is_here ? control : NO_CONTROL;
        has_any |= share->controls[taught] != NO_CONTROL;
    }
    return has_any && !binding->is_calibration;
}

static bool has_whole_stick(const struct share *share)
{
    for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++) {
        if (share->controls[action] == NO_CONTROL) {
            return false;
        }
    }
    return true;
}

// `player` may be OWN_SEAT.
static struct role taught_role(int taught, int player)
{
    if (taught == TAUGHT_SECOND_COIN) {
        return (struct role){true, ACTION_COIN, (max_int(player, 0) + 1) % MAX_PLAYERS, true};
    }
    if (taught == TAUGHT_SECOND_BUTTON) {
        return (struct role){true, ACTION_FIRE, player, true, .is_second = true};
    }
    return (struct role){true, taught, taught < PLAYER_ACTION_COUNT ? player : 0, true};
}

static void remove_coin_keys(struct layout *layout, int player)
{
    for (int code = 0; code < KEY_CNT; code++) {
        struct role *role = &layout->roles[code];
        if (role->action == ACTION_COIN && !role->taught &&
            (player == OWN_SEAT || max_int(role->player, 0) == player)) {
            *role = (struct role){0};
        }
    }
}

static void forget_second_buttons(struct layout *layout, int player)
{
    for (struct role *role = layout->roles; role < layout->roles + CONTROL_COUNT; role++) {
        role->is_second &= role->taught || max_int(role->player, 0) != max_int(player, 0);
    }
}

static void bind(struct layout *layout, const struct share *share, int player)
{
    // The wizard asked for these, so what was not taught is not there.
    layout_retract(layout, ACTION_START);
    layout_retract(layout, ACTION_COIN);
    if (share->binding->controls[TAUGHT_SECOND_BUTTON].kind != RAW_NONE) {
        forget_second_buttons(layout, player);
    }
    if (share->binding->has_no_coin_key) {
        remove_coin_keys(layout, player);
    }
    for (int taught = 0; taught < TAUGHT_COUNT; taught++) {
        if (share->controls[taught] != NO_CONTROL) {
            layout->roles[share->controls[taught]] = taught_role(taught, player);
        }
    }
}

// Counts the sides with a stick of their own on this node, and clears the others. Twin encoders
// that were taught in turn have the same controls, and are one side.
static int keep_distinct_sides(struct share sides[MAX_PLAYERS])
{
    int count = 0;
    for (int side = 0; side < MAX_PLAYERS; side++) {
        for (int earlier = 0; earlier < side && sides[side].binding; earlier++) {
            if (sides[earlier].binding &&
                sides[earlier].controls[ACTION_UP] == sides[side].controls[ACTION_UP]) {
                sides[side].binding = NULL;
            }
        }
        count += sides[side].binding != NULL;
    }
    return count;
}

// A pad that was taught for one side asks for that seat. A board with several sides takes no seat.
static void seat_sides(struct layout *layout, struct share sides[MAX_PLAYERS])
{
    bool is_board = keep_distinct_sides(sides) > 1;
    if (is_board) {
        // No rule can say whose the other buttons are.
        memset(layout->roles, 0, sizeof layout->roles);
        layout->seating = SEATING_SHARED;
    }
    for (int side = 0; side < MAX_PLAYERS; side++) {
        if (sides[side].binding && is_board) {
            bind(layout, &sides[side], side);
        } else if (sides[side].binding) {
            layout->preferred_seat = side;
        }
    }
}

void layout_apply_bindings(struct layout *layout, const struct capabilities *capabilities,
                           const struct layout_rules *rules)
{
    struct share sides[MAX_PLAYERS] = {0};
    for (int i = 0; i < rules->binding_count; i++) {
        struct share share;
        if (!find_share(&share, &rules->bindings[i], capabilities)) {
            continue;
        }
        // Only the device with the stick takes a seat. The other parts of a panel must not.
        if (layout->seating == SEATING_PADS && !has_whole_stick(&share)) {
            layout->seating = SEATING_SHARED;
        }
        int side = share.binding->player;
        bool takes_seat = layout->seating == SEATING_PADS;
        bind(layout, &share, takes_seat || side < 0 ? OWN_SEAT : side);
        if (takes_seat && side >= 0) {
            sides[side] = share;
        }
        snprintf(layout->source, sizeof layout->source, "taught in the service menu");
    }
    seat_sides(layout, sides);
}

// A device that has moved to another socket takes the latest calibration of its model.
void layout_apply_calibration(struct layout *layout, const struct capabilities *capabilities,
                              const char *port, const struct layout_rules *rules)
{
    char model[CONTROLLER_NAME_SIZE];
    model_of(capabilities, model);
    for (int i = 0; i < rules->binding_count; i++) {
        const struct binding *binding = &rules->bindings[i];
        if (binding->is_calibration && strcmp(binding->model, model) == 0) {
            layout->is_calibrated = true;
            layout->calibration = binding->calibration;
            if (strcmp(binding->port, port) == 0) {
                return;
            }
        }
    }
}
