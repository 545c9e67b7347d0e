// What pays, and what the operator should be told about it.
#include "base/warnings.h"
#include "cabinet/coins.h"
#include "teaching.h"

#include <string.h>

// By evdev's codes.
enum { CODE_OF_5 = 6, CODE_OF_6, CODE_OF_7, CODE_OF_8, CODE_OF_L = 38, CODE_OF_M = 50 };

enum pad_coins pad_coins_allowed(const struct settings *settings, enum coin_teaching state)
{
    if (settings_origin(settings, SETTING_coins_from_pads) != ORIGIN_DEFAULT) {
        return settings->coins_from_pads ? PAD_COINS_ALL : PAD_COINS_NONE;
    }
    return state == COINS_INHERITED ? PAD_COINS_ALL : PAD_COINS_MAPPED;
}

const char *refusal_message(enum coin_refusal refusal)
{
    static const char *const messages[] = {
        [REFUSED_ON_A_PAD] = TRANSLATABLE("No credit: buttons of pads do not pay."),
        [REFUSED_AS_TYPING] = TRANSLATABLE("No credit: that key came in a burst of typing."),
        [REFUSED_AS_UNTAUGHT] = TRANSLATABLE("No credit: that is not one of the coin switches."),
    };
    return messages[refusal];
}

bool coin_switches_need_confirming(const struct teaching *teaching)
{
    return !teaching->settings->coins_free_play &&
           teaching->archive->records.bindings.coin_switches.state != COINS_TAUGHT;
}

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

// The switch that sends this key from one of Ultimarc's boards, or NULL.
static const struct door_switch *find_on_ipac(const struct coin_switches *switches, int code)
{
    for (const struct door_switch *each = switches->of; each < switches->of + DOOR_SWITCHES;
         each++) {
        if (is_same_control(each->control, (struct raw_control){RAW_KEY, code}) &&
            (starts_with(each->model, "d209:") || starts_with(each->model, "d208:"))) {
            return each;
        }
    }
    return NULL;
}

// From the factory, Start 1 held with button 1 sends 5, as COIN 1 does. It shifts to no other coin.
const char *safer_ipac_terminal(const struct coin_switches *switches)
{
    static const struct {
        const char *name;
        int code;
        bool is_on_ipac4_only;
    } terminals[] = {{"COIN 2", CODE_OF_6},
                     {"COIN 3", CODE_OF_7, true},
                     {"COIN 4", CODE_OF_8, true},
                     {"4 SW 4", CODE_OF_M, true},
                     {"2 SW 8", CODE_OF_L}};
    const struct door_switch *exposed = find_on_ipac(switches, CODE_OF_5);
    for (int i = 0; exposed && i < COUNT_OF(terminals); i++) {
        if ((!terminals[i].is_on_ipac4_only || starts_with(exposed->model, "d209:0430")) &&
            !find_on_ipac(switches, terminals[i].code)) {
            return terminals[i].name;
        }
    }
    return exposed ? "2 SW 7" : NULL;
}

void coin_switches_warn(const struct teaching *teaching)
{
    const char *terminal = safer_ipac_terminal(&teaching->archive->records.bindings.coin_switches);
    const char *warning = NULL;
    struct error advice;
    if (coin_switches_need_confirming(teaching)) {
        warning = "the coin switches are not confirmed, so a keyboard or a pad may give credits; "
                  "choose Pricing, then Coin switches, and drop a coin in each slot";
    } else if (terminal && !teaching->settings->coins_free_play) {
        fail(&advice,
             "Start 1 with button 1 gives a free coin on an I-PAC; move the COIN 1 wire to %s, "
             "and choose Pricing, then Coin switches",
             terminal);
        warning = advice.text;
    }
    warnings_set("what pays", warning);
}
