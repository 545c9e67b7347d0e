// Parses a player's list of switches and pins.
#include "wiring.h"

#include "platform/input/mapping/key_map.h"

#include <flipcade/text.h>
#include <linux/input.h>
#include <stdio.h>
#include <string.h>

#define HIGHEST_PIN 1023
#define SEPARATORS " \t,;:="

// 0 if the name is not a switch's.
static int key_of(const char *name, int player)
{
    bool is_second = strcasecmp(name, "fire2") == 0;
    for (int key = 1; key < KEY_CNT; key++) {
        struct role role = key_map_role(key, MAX_PLAYERS);
        int owner = role.player == OWN_SEAT ? 0 : role.player;
        if (role.given && role.is_second == is_second &&
            (owner == player || role.action > ACTION_COIN) &&
            strcasecmp(action_name(role.action), is_second ? "fire" : name) == 0) {
            return key;
        }
    }
    return 0;
}

bool wiring_add(struct wiring *wiring, int player, const char *list, struct error *error)
{
    char words[512], *rest;
    snprintf(words, sizeof words, "%s", list);
    for (const char *name = strtok_r(words, SEPARATORS, &rest); name;
         name = strtok_r(NULL, SEPARATORS, &rest)) {
        int key = key_of(name, player);
        if (key == 0) {
            return fail(error,
                        "\"%s\" is not a switch; write up, down, left, right, fire, fire2, start, "
                        "coin, pause, service or power, each with its pin",
                        name);
        }
        const char *number = strtok_r(NULL, SEPARATORS, &rest);
        if (number && strncasecmp(number, "GPIO", 4) == 0) {
            number = number[4] ? number + 4 : strtok_r(NULL, SEPARATORS, &rest);
        }
        long long pin;
        if (!number || !span_to_number(span_of(number), 0, HIGHEST_PIN, &pin)) {
            return fail(error, "%s needs the number of its GPIO pin, as in \"%s 17\"", name, name);
        }
        for (int i = 0; i < wiring->count; i++) {
            if (wiring->wires[i].pin == pin) {
                return fail(error, "pin %lld is named twice", pin);
            }
        }
        if (wiring->count == MAX_WIRES) {
            return fail(error, "more than %d pins are named", MAX_WIRES);
        }
        wiring->wires[wiring->count++] = (struct wire){(int)pin, key};
    }
    return true;
}
