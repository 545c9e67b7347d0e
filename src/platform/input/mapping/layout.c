// Numbers the controls of a node, and keeps the rules for laying them out.
#include "layout.h"

#define USUAL_KEYBOARD_PLAYERS 2

int control_of_raw(struct raw_control raw)
{
    if (raw.kind == RAW_NONE || raw.code < 0 ||
        raw.code >= (raw.kind == RAW_KEY ? KEY_CNT : ABS_CNT)) {
        return NO_CONTROL;
    }
    return raw.kind == RAW_KEY ? raw.code : axis_end(raw.code, raw.kind == RAW_AXIS_HIGH);
}

struct raw_control raw_of_control(int control)
{
    int end = control - KEY_CNT;
    return end < 0 ? (struct raw_control){RAW_KEY, control}
                   : (struct raw_control){end % 2 ? RAW_AXIS_HIGH : RAW_AXIS_LOW, end / 2};
}

bool node_has_control(const struct capabilities *capabilities, int control)
{
    struct raw_control raw = raw_of_control(control);
    return control != NO_CONTROL &&
           (raw.kind == RAW_KEY ? capabilities->keys : capabilities->absolute)[raw.code];
}

void layout_rules_take(struct layout_rules *rules, const struct input_options *options)
{
    rules->keyboard_players =
        options->keyboard_players > 0 ? options->keyboard_players : USUAL_KEYBOARD_PLAYERS;
    rules->pointers_take_seats = options->pointers_take_seats;
    rules->pad_coins = options->pad_coins;
    rules->coin_switches = options->coin_switches;
    rules->binding_count = min_int(options->binding_count, MAX_BINDINGS);
    for (int i = 0; i < rules->binding_count; i++) {
        rules->bindings[i] = options->bindings[i];
    }
}

void layout_retract(struct layout *layout, enum action action)
{
    for (int code = 0; code < KEY_CNT; code++) {
        struct role *role = &layout->roles[code];
        if ((is_button(code) || code == KEY_BACK || code == KEY_PREVIOUS) && role->given &&
            role->action == action && !role->taught) {
            role->action = ACTION_FIRE;
        }
    }
}
