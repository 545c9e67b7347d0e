// The wizard's bindings, laid over a layout.
#include "layout.h"
#include <stdio.h>
#include <string.h>

// -1 if the node has no such control.
static int control_of(const struct capabilities *capabilities, struct raw_control raw)
{
    if (raw.kind == RAW_KEY) {
        return raw.code >= 0 && raw.code < KEY_CNT && capabilities->keys[raw.code] ? raw.code : -1;
    }
    bool is_axis = raw.kind != RAW_NONE && raw.code >= 0 && raw.code < ABS_CNT &&
                   capabilities->absolute[raw.code];
    return is_axis ? axis_end(raw.code, raw.kind == RAW_AXIS_HIGH) : -1;
}

// The nodes of one device can share its name and ids, so the controls must be there too.
static bool is_for(const struct binding *binding, const struct capabilities *capabilities)
{
    char model[CONTROLLER_NAME_SIZE];
    model_of(capabilities, model);
    for (enum action action = 0; action < PLAYER_ACTION_COUNT; action++) {
        struct raw_control raw = binding->controls[action];
        if (raw.kind != RAW_NONE && control_of(capabilities, raw) < 0) {
            return false;
        }
    }
    return strcmp(binding->model, model) == 0 && binding->player < MAX_PLAYERS;
}

static void bind(struct layout *layout, const struct capabilities *capabilities,
                 const struct binding *binding, int player)
{
    for (enum action action = ACTION_START; action <= ACTION_COIN; action++) {
        if (binding->controls[action].kind != RAW_NONE && player == OWN_SEAT) {
            layout_retract(layout, action);
        }
    }
    for (enum action action = 0; action < PLAYER_ACTION_COUNT; action++) {
        int control = control_of(capabilities, binding->controls[action]);
        if (control >= 0) {
            layout->roles[control] = (struct role){true, action, (int16_t)player};
        }
    }
}

// Two players on one node use different controls; twin encoders taught in turn use the same.
static bool are_two_sides(const struct binding *one, const struct binding *two)
{
    return one && two &&
           (one->controls[ACTION_UP].kind != two->controls[ACTION_UP].kind ||
            one->controls[ACTION_UP].code != two->controls[ACTION_UP].code);
}

void layout_apply_bindings(struct layout *layout, const struct capabilities *capabilities,
                           enum node_kind kind, const struct binding *bindings, int count)
{
    const struct binding *sides[MAX_PLAYERS] = {0};
    bool is_taught = false;
    for (const struct binding *binding = bindings; binding < bindings + count; binding++) {
        if (kind == NODE_IGNORED || !is_for(binding, capabilities)) {
            continue;
        }
        bool names_player = binding->player >= 0 && !layout->takes_seat;
        bind(layout, capabilities, binding, names_player ? binding->player : OWN_SEAT);
        if (binding->player >= 0) {
            sides[binding->player] = binding;
        }
        is_taught = true;
    }

    if (layout->takes_seat && are_two_sides(sides[0], sides[1])) {
        // No rule can say whose the other buttons are.
        *layout = (struct layout){.preferred_seat = -1};
        bind(layout, capabilities, sides[0], 0);
        bind(layout, capabilities, sides[1], 1);
    } else if (sides[1] && !sides[0]) {
        layout->preferred_seat = 1;
    }
    if (is_taught) {
        snprintf(layout->source, sizeof layout->source, "taught in the service menu");
    }
}
