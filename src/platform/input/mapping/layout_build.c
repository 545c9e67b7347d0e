// Builds a node's layout: first by its kind, then from mappings and bindings.
#include "layout_build.h"

#include "bindings.h"
#include "key_map.h"
#include "mappings.h"
#include "pad_layout.h"

#include <string.h>

// Most light guns pass for a mouse that reports its place.
static bool aims(const struct capabilities *capabilities, enum node_kind kind)
{
    return kind == NODE_GUN || (kind == NODE_POINTER && capabilities->absolute[ABS_X] &&
                                !capabilities->relative[REL_X] && !capabilities->keys[BTN_TOUCH]);
}

static enum seating seating_of(const struct capabilities *capabilities, enum node_kind kind,
                               const struct layout_rules *rules)
{
    if (kind == NODE_PAD || kind == NODE_UNMAPPED) {
        return SEATING_PADS;
    }
    // A touch screen is everybody's.
    bool is_held = kind == NODE_SPINNER || (kind == NODE_POINTER && !capabilities->keys[BTN_TOUCH]);
    bool takes_seat = aims(capabilities, kind) || (is_held && rules->pointers_take_seats);
    return takes_seat ? SEATING_POINTERS : SEATING_SHARED;
}

static void lay_out_by_kind(struct layout *layout, const struct capabilities *capabilities,
                            enum node_kind kind, int keyboard_players)
{
    if (kind == NODE_UNMAPPED || kind == NODE_POWER_BUTTON) {
        // A lighting chip claims a stick, and a power key that it does not mean.
        for (int code = 0; code < KEY_CNT && !capabilities->absolute[ABS_X]; code++) {
            layout->roles[code] = key_map_machine_role(code);
        }
        return;
    }
    int players = kind == NODE_REMOTE ? 1 : keyboard_players;
    for (int code = 0; code < KEY_CNT; code++) {
        layout->roles[code] = is_button(code) ? own_role(ACTION_FIRE) : key_map_role(code, players);
    }
    if (kind == NODE_PAD) {
        layout_pad(layout, capabilities);
    } else if (kind == NODE_GUN || kind == NODE_SWITCHES) {
        layout_named_buttons(layout);
    } else if (kind == NODE_POINTER) {
        layout->roles[BTN_TOUCH] = own_role(ACTION_FIRE);
    } else if (kind == NODE_REMOTE) {
        // It is meant for the television, and could not switch the cabinet on again.
        layout->roles[KEY_POWER] = (struct role){0};
    }
}

// A pad's touchpad, sensor and media-key nodes share its ids, but its mapping is not for them.
static bool can_be_mapped(const struct capabilities *capabilities, enum node_kind kind)
{
    bool has_button = false;
    for (int code = BTN_MISC; code < KEY_CNT; code++) {
        has_button |= capabilities->keys[code] && is_button(code);
    }
    return has_button && (kind == NODE_PAD || kind == NODE_UNMAPPED || kind == NODE_SWITCHES);
}

// Unless a mapping or the operator has named one, it is the button after the first that fires.
static void choose_second_button(struct layout *layout, const struct capabilities *capabilities)
{
    bool has_first = false;
    for (int control = 0; control < CONTROL_COUNT; control++) {
        struct role role = layout->roles[control];
        if (role.given && role.action == ACTION_FIRE && node_has_control(capabilities, control)) {
            if (role.is_second && (control >= BTN_MISC || role.taught)) {
                return;
            }
            has_first |= role.taught;
        }
    }
    // A mouse's and a pad's buttons come before the few that have lower codes.
    for (int step = 0; step < KEY_CNT; step++) {
        int code = (BTN_MOUSE + step) % KEY_CNT;
        struct role *role = &layout->roles[code];
        if (capabilities->keys[code] && is_button(code) && code != BTN_TOUCH && role->given &&
            role->action == ACTION_FIRE && !role->taught) {
            role->is_second = has_first;
            if (has_first) {
                return;
            }
            has_first = true;
        }
    }
}

static bool can_steer(const struct layout *layout, const struct capabilities *capabilities)
{
    bool steers = memchr(capabilities->relative, true, REL_CNT);
    for (int control = 0; control < CONTROL_COUNT; control++) {
        steers |=
            role_is_direction(layout->roles[control]) && node_has_control(capabilities, control);
    }
    return steers;
}

// Keys keep their action, so that they are known for what they are. A pad's coin button fires.
static void refuse_credits(struct layout *layout, bool is_in_players_hands,
                           const struct layout_rules *rules)
{
    bool is_taught = rules->coin_switches.state == COINS_TAUGHT;
    for (struct role *role = layout->roles; role < layout->roles + CONTROL_COUNT; role++) {
        bool may_pay_on_a_pad =
            rules->pad_coins == PAD_COINS_ALL ||
            (role->taught && (rules->pad_coins == PAD_COINS_MAPPED || role->action != ACTION_COIN));
        if (role_gives_credit(*role) && (is_taught || (is_in_players_hands && !may_pay_on_a_pad))) {
            if (is_in_players_hands && role->action == ACTION_COIN) {
                *role = own_role(ACTION_FIRE);
            }
            role->refusal = is_taught ? REFUSED_AS_UNTAUGHT : REFUSED_ON_A_PAD;
        }
    }
}

void layout_build(struct layout *layout, const struct capabilities *capabilities, const char *port,
                  const struct layout_rules *rules)
{
    enum node_kind kind = classify(capabilities).kind;
    *layout = (struct layout){
        .seating = seating_of(capabilities, kind, rules),
        .preferred_seat = -1,
        .aims = aims(capabilities, kind),
        .pads_pay = rules->pad_coins == PAD_COINS_ALL,
        .calibration = AFFINE_IDENTITY,
    };
    if (kind == NODE_IGNORED) {
        return;
    }
    lay_out_by_kind(layout, capabilities, kind, rules->keyboard_players);
    for (int i = 0; i < MAPPING_SOURCES && can_be_mapped(capabilities, kind); i++) {
        if (layout_apply_mappings(layout, capabilities, rules->mappings[i])) {
            break;
        }
    }
    layout_apply_bindings(layout, capabilities, rules);
    choose_second_button(layout, capabilities);
    layout->cannot_steer =
        kind == NODE_PAD && layout->seating == SEATING_PADS && !can_steer(layout, capabilities);
    if (capabilities->absolute[ABS_X] && (kind == NODE_GUN || kind == NODE_POINTER)) {
        layout_apply_calibration(layout, capabilities, port, rules);
    }
    bool is_in_players_hands = kind == NODE_PAD || kind == NODE_GUN || kind == NODE_REMOTE ||
                               (kind == NODE_UNMAPPED && capabilities->absolute[ABS_X]);
    refuse_credits(layout, is_in_players_hands, rules);
}
