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

void layout_apply_bindings(struct layout *layout, const struct capabilities *capabilities,
                           enum node_kind kind, const struct binding *bindings, int count)
{
    const struct binding *chosen[MAX_BINDINGS];
    int chosen_count = 0;
    bool has_player[MAX_PLAYERS] = {0};
    for (int i = 0; i < count && kind != NODE_IGNORED; i++) {
        if (is_for(&bindings[i], capabilities)) {
            chosen[chosen_count++] = &bindings[i];
            if (bindings[i].player >= 0) {
                has_player[bindings[i].player] = true;
            }
        }
    }
    if (chosen_count == 0) {
        return;
    }

    // Two players on one node use different controls; twin encoders taught in turn use the same.
    const struct binding *first = chosen[0], *last = chosen[chosen_count - 1];
    const struct raw_control *a = &first->controls[ACTION_UP], *b = &last->controls[ACTION_UP];
    bool is_shared = has_player[0] && has_player[1] && (a->kind != b->kind || a->code != b->code);
    if (is_shared && layout->takes_seat) {
        // No rule can say whose the other buttons are.
        *layout = (struct layout){.preferred_seat = -1};
    }
    for (int i = 0; i < chosen_count; i++) {
        bool names_player = !layout->takes_seat && chosen[i]->player >= 0;
        bind(layout, capabilities, chosen[i], names_player ? chosen[i]->player : OWN_SEAT);
    }
    if (layout->takes_seat && has_player[0] != has_player[1]) {
        layout->preferred_seat = has_player[1];
    }
    snprintf(layout->source, sizeof layout->source, "taught in the service menu");
}
